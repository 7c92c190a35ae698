/** The key to one sheet, from its board alone. */

import { useState } from "preact/hooks";
import type { Summary } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { OutputButtons } from "../paper/buttons";
import { PageList } from "../paper/page-list";
import { useOutputs } from "../paper/use-outputs";
import { WorkStatus } from "../paper/work-status";

export function SheetKey({ work }: { work: Work<Summary> }) {
  const [isShown, setShown] = useState(false);
  const outputs = useOutputs(work, "sheet");
  const pages = work.last?.result.key;
  return (
    <>
      <h2>The key to this sheet</h2>
      <div class="buttons">
        <button type="button" disabled={!pages} onClick={() => setShown(!isShown)}>
          {isShown ? "Hide this key" : "Show this key"}
        </button>
        <OutputButtons outputs={outputs} file="key" name="this key" />
      </div>
      <WorkStatus work={work}>See the message in the form.</WorkStatus>
      {isShown && work.last && pages && (
        <PageList engine={work.last.engine} file="key" pages={pages} showsKey isStale={work.status !== "done"} />
      )}
    </>
  );
}
