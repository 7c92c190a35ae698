/** The run that the form asks for, kept up to date, and the class list as that run read it. */

import { useCallback, useEffect, useState } from "preact/hooks";
import { asText, unresolvedFault } from "./choices/choices";
import { ROSTER } from "./choices/files";
import { classListPath, orderOf } from "./choices/order";
import { startOf } from "./choices/starts";
import { hasNewGroups, withAllGroups } from "./class-list/levels";
import { type Engine, Refusal } from "./engine/engine";
import type { Reading, Summary } from "./engine/protocol";
import { useWork, type Work } from "./engine/use-work";
import { useSession } from "./widgets/session";

export interface Run {
  work: Work<Summary>;
  reading: Reading | null;
}

function isSame(one: Reading, other: Reading): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function useRun(): Run {
  const { engines, declarations, choices, amend } = useSession();
  const [read, setRead] = useState<{ source: unknown; reading: Reading } | null>(null);
  const file = choices.files.get(asText(choices.spec.values[ROSTER]));
  // While the user types, the last reading stays in view, unless it is of another list.
  const source = file && (choices.edits ? "edited" : choices.pasted === null ? file : "pasted");
  const wasJustEdited = source === "edited" && read !== null;

  const task = useCallback(
    async (engine: Engine) => {
      const order = orderOf(choices, declarations);
      const begun = engine.call("begin", order);
      const path = classListPath(choices);
      // Most changes leave the reading as it was, and the list need not be drawn again.
      const keepReading = (reading: Reading) =>
        setRead((old) => (old && old.source === source && isSame(old.reading, reading) ? old : { source, reading }));
      const read = source && engine.call("roster", path).then(keepReading);
      const fault = unresolvedFault(choices);
      if (fault) {
        await Promise.all([begun, read]);
        throw new Refusal({ ...fault, field: ROSTER, file: null });
      }
      const [, , summary] = await Promise.all([begun, read, engine.call("make", startOf(choices).job)]);
      return summary;
    },
    [choices, declarations, source],
  );
  const work = useWork(engines, task);

  useEffect(() => {
    if (read && read.source === source && hasNewGroups(choices, read.reading))
      amend((old) => withAllGroups(old, read.reading));
  });
  return { work, reading: read && (read.source === source || wasJustEdited) ? read.reading : null };
}
