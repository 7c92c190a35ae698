/** Where names are pasted or typed. */

import { withPastedNames } from "../choices/files";
import { useSession } from "../widgets/session";

const LABEL = "Paste names, one on each line";
/** Two parts may be "Surname, First name". */
const LEAST_ON_ONE_LINE = 3;

export function PasteBox() {
  const { choices, change } = useSession();
  const text = choices.pasted ?? "";
  const paste = (names: string) => change((old) => withPastedNames(old, names));
  const parts = text
    .split(/[,;\t]/)
    .map((part) => part.trim())
    .filter(Boolean);
  return (
    <>
      <textarea
        aria-label={LABEL}
        placeholder={LABEL}
        rows={3}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => paste(event.currentTarget.value)}
      />
      {!text.trim().includes("\n") && parts.length >= LEAST_ON_ONE_LINE && (
        <button type="button" onClick={() => paste(parts.join("\n"))}>
          These are {parts.length} pupils: put each on a line
        </button>
      )}
    </>
  );
}
