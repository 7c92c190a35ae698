/** The main view: who it is for, what to make, how hard, and printing, beside the pages. */

import { useState } from "preact/hooks";
import { asText, SEED } from "./choices/choices";
import { Who } from "./class/who";
import { Level } from "./form/level";
import { MoreSettings } from "./form/more-settings";
import { Starts } from "./form/starts";
import { useOpening } from "./form/use-opening";
import { type Exported, withExport } from "./paper/exported";
import { Mismatch } from "./paper/mismatch";
import { Preview } from "./paper/preview";
import { Printing } from "./paper/printing";
import { stemOf } from "./paper/run";
import { useOutputs } from "./paper/use-outputs";
import { remarksOn } from "./remarks";
import { useRun } from "./use-run";
import { Button } from "./widgets/button";
import { Notices } from "./widgets/notice";
import { RemarksContext, useSession } from "./widgets/session";
import { useDrop } from "./widgets/use-drop";
import { useShortcut } from "./widgets/use-shortcut";
import { say } from "./words/catalogue";

interface Props {
  isActive: boolean;
  exported: Exported[];
  setExported: (exported: Exported[]) => void;
}

export function Make({ isActive, exported, setExported }: Props) {
  const { choices, store, act } = useSession();
  const work = useRun(isActive);
  const outputs = useOutputs(work, stemOf, (run, file) => {
    if (!store.record(run, run.choices.class?.ordered)) return false;
    act(() => run.choices.class ?? setExported(withExport(exported, run, file)));
    return true;
  });
  const isDragging = useDrop(isActive, useOpening());

  // "Show key" applies only until the puzzles change.
  const puzzles = [choices.document, choices.class?.id, choices.class?.week, asText(choices.spec.values[SEED])].join();
  const [keyShownFor, setKeyShownFor] = useState<string | null>(null);
  const showsKey = keyShownFor === puzzles;
  useShortcut(
    "p",
    () => isActive,
    () => outputs.print(showsKey && work.last?.result.key ? "key" : "player"),
  );

  return (
    <RemarksContext.Provider value={remarksOn(work, choices)}>
      {isDragging && <p class="drop-zone">{say("drop-any")}</p>}
      <Who />
      <Starts work={work} />
      <Level />
      <Printing work={work} outputs={outputs} />
      <Preview
        work={work}
        outputs={outputs}
        isActive={isActive}
        showsKey={showsKey}
        onShowKey={(shows) => setKeyShownFor(shows ? puzzles : null)}
      />
      <MoreSettings title={work.last?.result.title}>
        <Button says="download-record" disabled={!outputs.isReady} onClick={outputs.downloadRecord} />
      </MoreSettings>
      {isActive && (
        <Notices>
          <Mismatch run={work.last?.result} exported={exported} setExported={setExported} />
        </Notices>
      )}
    </RemarksContext.Provider>
  );
}
