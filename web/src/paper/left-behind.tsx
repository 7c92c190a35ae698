/** Warns that the pages lack files or edits that a reload or a link did not keep. */

import { EDITS } from "../choices/choices";
import { useSession } from "../widgets/session";
import { wordingOf } from "../widgets/wording";

export function LeftBehind() {
  const { choices, change } = useSession();
  if (choices.leftBehind.length === 0) return null;
  const names = choices.leftBehind.map((key) =>
    key === EDITS ? "your changes to the pupils" : `the ${wordingOf(key).label.toLowerCase()}`,
  );
  return (
    <div class="banner warning" role="status">
      <span>
        These pages lack {new Intl.ListFormat("en-GB").format(names)}, as names and files are never stored. For the same
        sheets and key as before, put that back.
      </span>
      <button type="button" class="quiet" onClick={() => change((old) => ({ ...old, leftBehind: [] }))}>
        Go on without
      </button>
    </div>
  );
}
