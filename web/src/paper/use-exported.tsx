/** Warns when the puzzles no longer match printed or downloaded files, and offers to restore them. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SEED } from "../choices/choices";
import type { Audience, Summary } from "../engine/protocol";
import { useSession } from "../widgets/session";
import { withExport, hasAllOf, type Sheets, sheetsOf, type Exported } from "./exported";

function warningOf({ only }: Exported): string {
  if (only === "player") return "These are not the sheets that you took, and you have no key to those.";
  if (only === "key") return "The key that you took is not for these sheets.";
  return "Some sheets differ from those that you took. To use these, print the sheets and the key again.";
}

export function useExported(summary: Summary | undefined): {
  onExport: (file: Audience) => void;
  warning: ComponentChildren;
} {
  const { choices, replace } = useSession();
  const [exported, setExported] = useState<Exported[]>([]);
  const sheets = useMemo<Sheets>(() => (summary ? sheetsOf(summary) : new Map()), [summary]);
  const onExport = (file: Audience) =>
    setExported((old) => withExport(old, { sheets, only: summary?.key ? file : null, choices }));

  // If both files were exported, warn only when an edit to the class list has moved the puzzles.
  const matters = (earlier: Exported) =>
    earlier.only !== null ||
    (earlier.choices.spec.values[SEED] === choices.spec.values[SEED] && earlier.choices.edits !== choices.edits);
  const mismatch = exported.find((earlier) => matters(earlier) && !hasAllOf(sheets, earlier));
  const warning = mismatch && (
    <div class="banner warning" role="alert">
      <span>{warningOf(mismatch)}</span>
      <button type="button" onClick={() => replace("Every setting is as it was then.", () => mismatch.choices)}>
        Bring those back
      </button>
      <button type="button" class="quiet" onClick={() => setExported(exported.filter((other) => other !== mismatch))}>
        Dismiss
      </button>
    </div>
  );
  return { onExport, warning };
}
