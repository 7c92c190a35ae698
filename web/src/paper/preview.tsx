/** The pages that the form makes, with the buttons for their key. */

import { hasSheets } from "../choices/choices";
import { withNewSeed } from "../choices/values";
import type { Work } from "../engine/use-work";
import { Button } from "../widgets/button";
import { Fault } from "../widgets/field";
import { goTo } from "../widgets/field-id";
import { Message } from "../widgets/message";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { wordingOf } from "../words/settings";
import { OutputButtons } from "./buttons";
import { PageList } from "./page-list";
import type { Run } from "./run";
import type { Outputs } from "./use-outputs";
import { WorkStatus } from "./work-status";

/** Points to the field that was refused, or gives the error if no field shows it. */
function Refused() {
  const { problem, isShown } = useRemarks();
  if (!problem) return null;
  const { field } = problem;
  if (field === null || !isShown(field)) return <Fault problem={problem} isPlaced />;
  const { label } = wordingOf(field.replace(/^(groups|puzzle)\..*/s, "$1"));
  return <Button says="see-field" values={{ label }} look="advice" onClick={() => goTo(field)} />;
}

function extentOf({ puzzles, player, key, choices }: Run): string {
  const pages = say(choices.document === "slides" ? "count-slides" : "count-pages", { count: player?.length ?? 0 });
  const sheets = say("extent", { puzzles: puzzles.length, pages });
  return key ? `${sheets} ${say("extent-of-key", { pages: say("count-pages", { count: key.length }) })}` : sheets;
}

interface Props {
  work: Work<Run>;
  outputs: Outputs;
  isActive: boolean;
  showsKey: boolean;
  onShowKey: (showsKey: boolean) => void;
}

export function Preview({ work, outputs, isActive, showsKey, onShowKey }: Props) {
  const { choices, replace } = useSession();
  const { notes, isShown } = useRemarks();
  const run = work.last?.result;
  const hasOwnKey = run ? run.key !== null : hasSheets(choices);
  const endsWithKey = run?.player?.some((page) => page.isKey) ?? false;
  const file = showsKey && hasOwnKey ? "key" : "player";
  const pages = run?.[file];
  return (
    <section class="preview pane" aria-label={say("preview")} data-status={work.status}>
      <div class="toolbar">
        <p role="status">{run && extentOf(run)}</p>
        <div class="buttons">
          {hasOwnKey && <OutputButtons outputs={outputs} file="key" what="key" />}
          {(hasOwnKey || endsWithKey) && (
            <Button says={showsKey ? "hide-key" : "show-key"} onClick={() => onShowKey(!showsKey)} />
          )}
          <Button says="new-puzzles" onClick={() => replace(say("new-puzzles.done"), withNewSeed)} />
        </div>
      </div>
      {notes
        .filter(({ field }) => field === null || !isShown(field))
        .map((note) => (
          <p class="banner">
            <span>
              <Message problem={note} />
            </span>
          </p>
        ))}
      {isActive && (
        <WorkStatus work={work} isPreparing={outputs.isPreparing}>
          <Refused />
        </WorkStatus>
      )}
      {work.last && pages && (
        <PageList
          key={file}
          engine={work.last.engine}
          file={file}
          pages={pages}
          showsKey={showsKey}
          isStale={work.status !== "done"}
        />
      )}
    </section>
  );
}
