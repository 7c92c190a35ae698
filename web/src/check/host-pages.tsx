/** Pages for the teacher alone, which stay hidden until she asks: the key to one sheet, or the report. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Audience, Summary } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { OutputButtons } from "../paper/buttons";
import { PageList } from "../paper/page-list";
import { useOutputs } from "../paper/use-outputs";
import { WorkStatus } from "../paper/work-status";
import { Button } from "../widgets/button";
import { say } from "../words/catalogue";

interface Props {
  work: Work<Summary>;
  what: "sheet-key" | "report";
  /** The start of the file's name. */
  stem: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function HostPages({ work, what, stem, children }: Props) {
  const [isShown, setShown] = useState(false);
  const outputs = useOutputs(work, () => stem);
  const file: Audience = what === "report" ? "player" : "key";
  const pages = work.last?.result[file];
  return (
    <>
      <h2>{say(`heading-${what}`)}</h2>
      <div class="buttons">
        <Button
          says={isShown ? "hide" : "show"}
          values={{ what }}
          disabled={!pages}
          onClick={() => setShown(!isShown)}
        />
        <OutputButtons outputs={outputs} file={file} what={what} />
        {children}
      </div>
      <WorkStatus work={work} isPreparing={outputs.isPreparing} />
      {isShown && work.last && pages && (
        <PageList engine={work.last.engine} file={file} pages={pages} showsKey isStale={work.status !== "done"} />
      )}
    </>
  );
}
