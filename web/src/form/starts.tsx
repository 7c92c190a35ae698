/** Choosing what to make. */

import { startOf, STARTS, withStart } from "../choices/starts";
import { useSession } from "../widgets/session";
import { StartPicture } from "./start-pictures";

export function Starts() {
  const { choices, change } = useSession();
  const chosen = startOf(choices);
  return (
    <fieldset class="starts" aria-describedby="start-about">
      <legend>
        <h2>What to make</h2>
      </legend>
      <div class="tiles">
        {STARTS.map((start) => (
          <label key={start.id}>
            <input
              type="radio"
              name="start"
              checked={start === chosen}
              onChange={() => change((old) => withStart(old, start))}
            />
            <StartPicture id={start.id} />
            {start.name}
          </label>
        ))}
      </div>
      <p id="start-about" class="hint">
        {chosen.about}
      </p>
    </fieldset>
  );
}
