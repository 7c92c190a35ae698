/** The verdict on a pupil's moves, and pictures of them. */

import type { CheckReport } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { WorkStatus } from "../paper/work-status";
import { Drawing } from "../widgets/drawing";
import { useLasting } from "../widgets/use-lasting";

export function CheckResult({ work, isHintOnly }: { work: Work<CheckReport>; isHintOnly: boolean }) {
  const report = work.last?.result;
  const looksStale = useLasting(work.status !== "done");
  return (
    <>
      <WorkStatus work={work}>See the message in the form.</WorkStatus>
      <div role="status" data-stale={looksStale}>
        {report && (
          <div class={report.isSolved ? "verdict solved" : "verdict"}>
            {(isHintOnly ? [report.hint] : report.verdict).map((line) => (
              <p>{line}</p>
            ))}
          </div>
        )}
      </div>
      {report && (
        <div class="replay" data-stale={looksStale}>
          <Drawing svg={report.picture} alt={[`Start: ${report.starter}`, ...report.steps].join(". ")} />
        </div>
      )}
    </>
  );
}
