/** Why what is on show is out of date: work is under way, was refused, was cancelled or broke. */

import type { ComponentChildren } from "preact";
import type { Work } from "../engine/use-work";
import { useLasting } from "../widgets/use-lasting";

interface Props {
  work: Work<unknown>;
  /** Says what was refused. */
  children?: ComponentChildren;
}

export function WorkStatus({ work: { status, progress, last, cancel, retry }, children }: Props) {
  const isSlow = useLasting(status === "working");

  const stale = last && <b>Out of date. </b>;
  const again = (
    <button type="button" onClick={retry}>
      Try again
    </button>
  );
  return (
    <div role="status" class="work-status">
      {isSlow && (
        <div class="banner">
          <span class="stage">{progress?.stage ?? "working"}…</span>
          {progress ? (
            <progress aria-label="Progress" value={progress.done} max={progress.total} />
          ) : (
            <progress aria-label="Progress" />
          )}
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
      {status === "refused" && (
        <div class="banner warning">
          <span>
            {stale}
            {children}
          </span>
        </div>
      )}
      {status === "cancelled" && (
        <div class="banner warning">
          <span>{stale}You cancelled the work.</span>
          {again}
        </div>
      )}
      {status === "broken" && (
        <div class="banner warning">
          <span>
            {stale}The work stopped, perhaps for lack of memory. Ask for fewer puzzles, or use a smaller photo.
          </span>
          {again}
        </div>
      )}
    </div>
  );
}
