/** What became of a pupil's moves, in words and pictures. */

import type { Marking } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { WorkStatus } from "../paper/work-status";
import { Drawing } from "../widgets/drawing";
import { useLasting } from "../widgets/use-lasting";

export function MarkingResult({ work, isHintOnly }: { work: Work<Marking>; isHintOnly: boolean }) {
  const marking = work.last?.result;
  const looksStale = useLasting(work.status !== "done");
  return (
    <>
      <WorkStatus work={work}>See the message in the form.</WorkStatus>
      <div role="status" data-stale={looksStale}>
        {marking && (
          <div class={marking.isSolved ? "verdict solved" : "verdict"}>
            {(isHintOnly ? [marking.hint] : marking.verdict).map((line) => (
              <p>{line}</p>
            ))}
          </div>
        )}
      </div>
      {marking && (
        <div class="replay" data-stale={looksStale}>
          <Drawing svg={marking.picture} alt={[`Start: ${marking.starter}`, ...marking.steps].join(". ")} />
        </div>
      )}
    </>
  );
}
