/** Whether this device remembers the class. It does so only once the teacher says so, as school computers are shared. */

import type { Choices, OpenClass } from "../choices/choices";
import { ROSTER } from "../choices/files";
import { Button } from "../widgets/button";
import { goToSoon } from "../widgets/field-id";
import { useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { say } from "../words/catalogue";

export function remembered(choices: Choices): Choices {
  return { ...choices, class: choices.class && { ...choices.class, isRemembered: true } };
}

export function Remembering({ open }: { open: OpenClass }) {
  const { change, act } = useSession();
  const forget = () => {
    act((store) => store.forget(), say("forget.done"));
    goToSoon(ROSTER);
  };
  return (
    <div class="buttons remembering">
      <Tick
        label={say("remember")}
        isOn={open.isRemembered}
        onChange={(isOn) => (isOn ? change(remembered) : act((store) => store.stopRemembering()))}
      />
      {open.isRemembered && <Button says="forget" look="quiet" onClick={forget} />}
    </div>
  );
}
