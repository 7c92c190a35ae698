/** Why what is on show is out of date: work is under way, was refused, was cancelled or broke. */

import type { ComponentChildren } from "preact";
import type { Work } from "../engine/use-work";
import { Button } from "../widgets/button";
import { Notices } from "../widgets/notice";
import { useLasting } from "../widgets/use-lasting";
import { say } from "../words/catalogue";

interface Props {
  work: Work<unknown>;
  /** Its pages are being made into a file, or drawn for the printer. */
  isPreparing?: boolean;
  /** Says what was refused. Without it, the form must say so. */
  children?: ComponentChildren;
}

export function WorkStatus({ work: { status, progress, last, cancel, retry }, isPreparing = false, children }: Props) {
  const isSlow = useLasting(status === "working" || isPreparing);
  const stale = last && <b>{say("out-of-date")} </b>;
  return (
    <Notices>
      <div role="status" class="work-status">
        {isSlow && (
          <div class="banner">
            <label>
              {say("working")} {progress ? <progress value={progress.done} max={progress.total} /> : <progress />}
            </label>
            <Button says="cancel" onClick={cancel} />
          </div>
        )}
        {status === "refused" && children && (
          <div class="banner warning">
            {stale}
            {children}
          </div>
        )}
        {(status === "cancelled" || status === "broken") && (
          <div class="banner warning">
            <span>
              {stale}
              {say(`work-${status}`)}
            </span>
            <Button says="try-again" onClick={retry} />
          </div>
        )}
      </div>
    </Notices>
  );
}
