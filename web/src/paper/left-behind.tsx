/** After a reload or a link, the pages lack whatever is never stored. She must not take them for the old ones. */

import { MENDS } from "../choices/choices";
import { useSession } from "../widgets/session";
import { wordingOf } from "../widgets/wording";

export function LeftBehind() {
  const { choices, change } = useSession();
  if (choices.leftBehind.length === 0) return null;
  const names = choices.leftBehind.map((key) =>
    key === MENDS ? "your changes to the pupils" : `the ${wordingOf(key).label.toLowerCase()}`,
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
