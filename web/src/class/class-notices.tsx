/** The offer to remember a class once it is printed, and the warning when the device cannot. */

import { useState } from "preact/hooks";
import { nameOf, nextWeekOf } from "../choices/class-file";
import { useSave } from "../form/saving";
import { Button } from "../widgets/button";
import { Notices, Warning } from "../widgets/notice";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { remembered } from "./remembering";

export function ClassNotices() {
  const { store, choices, change, act } = useSession();
  const [declined, setDeclined] = useState<string[]>([]);
  const save = useSave();
  const open = choices.class;
  if (!open || open.isRemembered || declined.includes(open.id)) return null;
  const notNow = <Button says="not-now" look="quiet" onClick={() => setDeclined([...declined, open.id])} />;
  const fault = store.faults.get(open.id);
  const namesake = open.saved === null ? undefined : store.remembered.find((kept) => nameOf(kept) === nameOf(open));
  if (!fault && namesake) {
    return (
      <Notices>
        <Warning text={say("class-twice", { name: nameOf(open) })}>
          <Button says="remember-instead" onClick={() => act(() => store.rememberInPlaceOf(namesake))} />
          {notNow}
        </Warning>
      </Notices>
    );
  }
  if (!fault && (nextWeekOf(open) === 1 || open.text === open.saved)) return null;
  return (
    <Notices>
      <Warning isOffer={!fault} text={fault ? say(`storage-${fault}`) : say("remember-offer")}>
        {!fault && <Button says="remember" onClick={() => change(remembered)} />}
        <Button says="save-class" onClick={save} />
        {notNow}
      </Warning>
    </Notices>
  );
}
