/** The pages that the form makes, with the buttons that print them. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asText, type Choices, SEED, withNewSeed } from "../choices/choices";
import { startOf } from "../choices/starts";
import type { Summary } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { Fault, goTo, idOf } from "../widgets/field";
import { Message } from "../widgets/message";
import { useRemarks, useSession } from "../widgets/session";
import { useLasting } from "../widgets/use-lasting";
import { counted, wordingOf } from "../widgets/wording";
import { OutputButtons } from "./buttons";
import { LeftBehind } from "./left-behind";
import { PageList } from "./page-list";
import type { Outputs } from "./use-outputs";
import { WorkStatus } from "./work-status";

/** Points to the field that was refused, or gives the error if no field shows it. */
function Refused() {
  const { problem } = useRemarks();
  if (!problem) return null;
  const { field } = problem;
  if (field === null || !document.getElementById(idOf(field))) return <Fault problem={problem} isPlaced />;
  return (
    <>
      Something needs your attention:{" "}
      <button type="button" class="advice" onClick={() => goTo(field)}>
        {wordingOf(field.replace(/^(groups|puzzle)\..*/s, "$1")).label}
      </button>
    </>
  );
}

function adviceOn(choices: Choices): string {
  const { job } = startOf(choices);
  if (job === "slides") return "Download them, and show the file full screen.";
  if (job === "booklet" && choices.spec.values["print.unfolded"] !== "true") {
    const edge = asText(choices.spec.values["print.flip"]) || "short";
    return `Print at 100% on both sides, flipping on the ${edge} edge. Then fold and staple.`;
  }
  return "Print at 100%, or “actual size”.";
}

export function goToPreview(): void {
  const heading = document.getElementById("preview");
  heading?.parentElement?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

interface Props {
  work: Work<Summary>;
  outputs: Outputs;
  warning: ComponentChildren;
}

export function Preview({ work, outputs, warning }: Props) {
  const { declarations, choices, replace } = useSession();
  // "Show key" applies only until the puzzles change.
  const puzzles = `${choices.start} ${asText(choices.spec.values[SEED])}`;
  const [keyShownFor, setKeyShownFor] = useState<string | null>(null);
  const showsKey = keyShownFor === puzzles;
  const summary = work.last?.result;
  const { job } = startOf(choices);
  const hasOwnKey = summary ? summary.key !== null : job === "worksheets" || job === "kit";
  const endsWithKey = summary?.player?.some((page) => page.isKey) ?? false;
  const name = job === "booklet" || job === "slides" ? job : "sheets";
  const file = showsKey && hasOwnKey ? "key" : "player";
  const pages = summary?.[file];
  const looksStale = useLasting(!outputs.isReady);
  const newPuzzles = () => replace("These are new puzzles.", (old) => withNewSeed(old, declarations.seeds));
  return (
    <section class="preview" aria-labelledby="preview" data-status={work.status}>
      <h2 id="preview" class="unseen" tabIndex={-1}>
        Preview and print
      </h2>
      <div class="toolbar" data-steady={!looksStale}>
        <div class="buttons">
          <OutputButtons
            outputs={outputs}
            file="player"
            name={endsWithKey ? `${name} and key` : name}
            main={job === "slides" ? "download" : "print"}
          />
        </div>
        {(hasOwnKey || endsWithKey) && (
          <div class="buttons">
            {hasOwnKey && <OutputButtons outputs={outputs} file="key" name="key" />}
            <button type="button" onClick={() => setKeyShownFor(showsKey ? null : puzzles)}>
              {showsKey ? "Hide key" : "Show key"}
            </button>
          </div>
        )}
        <button type="button" onClick={newPuzzles}>
          New puzzles
        </button>
        <p class="hint" role="status">
          {outputs.isPreparing && "Preparing the pages… "}
          {summary && summary.puzzles.length > 0 && `${counted(summary.puzzles.length, "puzzle")} on `}
          {summary?.player && counted(summary.player.length, job === "slides" ? "slide" : "page")}
          {summary?.key && `, and a key of ${counted(summary.key.length, "page")}`}
          {summary && `. ${adviceOn(choices)}`}
        </p>
      </div>
      <LeftBehind />
      {warning}
      {summary?.notes
        .filter((note) => note.field === null)
        .map((note) => (
          <p class="banner">
            <Message problem={note} />
          </p>
        ))}
      <div class="stage-area">
        <WorkStatus work={work}>
          <Refused />
        </WorkStatus>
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
      </div>
    </section>
  );
}
