/** Sheets and key belong together. If the puzzles part from what she has taken, she is told, and offered the way back. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SEED } from "../choices/choices";
import type { Audience, Summary } from "../engine/protocol";
import { useSession } from "../widgets/session";
import { after, hasAllOf, type Sheets, sheetsOf, type Taken } from "./taken";

function warningOf({ only }: Taken): string {
  if (only === "player") return "These are not the sheets that you took, and you have no key to those.";
  if (only === "key") return "The key that you took is not for these sheets.";
  return "Some sheets differ from those that you took. To use these, print the sheets and the key again.";
}

export function useTaken(summary: Summary | undefined): {
  onTaken: (file: Audience) => void;
  warning: ComponentChildren;
} {
  const { choices, replace } = useSession();
  const [taken, setTaken] = useState<Taken[]>([]);
  const sheets = useMemo<Sheets>(() => (summary ? sheetsOf(summary) : new Map()), [summary]);
  const onTaken = (file: Audience) =>
    setTaken((old) => after(old, { sheets, only: summary?.key ? file : null, choices }));

  // Once she has a whole pair, new puzzles are no surprise. A change to the class that moves the old ones is.
  const matters = (earlier: Taken) =>
    earlier.only !== null ||
    (earlier.choices.draft.values[SEED] === choices.draft.values[SEED] && earlier.choices.mends !== choices.mends);
  const parted = taken.find((earlier) => matters(earlier) && !hasAllOf(sheets, earlier));
  const warning = parted && (
    <div class="banner warning" role="alert">
      <span>{warningOf(parted)}</span>
      <button type="button" onClick={() => replace("Every setting is as it was then.", () => parted.choices)}>
        Bring those back
      </button>
      <button type="button" class="quiet" onClick={() => setTaken(taken.filter((other) => other !== parted))}>
        Dismiss
      </button>
    </div>
  );
  return { onTaken, warning };
}
