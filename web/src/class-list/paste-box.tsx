/** Where names are pasted or typed. */

import { withPastedNames } from "../choices/files";
import { useSession } from "../widgets/session";

const LABEL = "Paste names, one on each line";

export function PasteBox() {
  const { choices, change } = useSession();
  return (
    <textarea
      aria-label={LABEL}
      placeholder={LABEL}
      rows={3}
      dir="auto"
      autocomplete="off"
      spellcheck={false}
      value={choices.pasted ?? ""}
      onInput={({ currentTarget: { value } }) => change((old) => withPastedNames(old, value))}
    />
  );
}
