/** The offer to remember a class once it is printed, and the warning when the device cannot. */

import { useState } from "preact/hooks";
import { nextWeekOf } from "../choices/class-file";
import { useSave } from "../form/saving";
import { Button } from "../widgets/button";
import { Notices, Warning } from "../widgets/notice";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { remembered } from "./remembering";

export function ClassNotices() {
  const { store, choices, change } = useSession();
  const [declined, setDeclined] = useState<string[]>([]);
  const save = useSave();
  const open = choices.class;
  if (!open || open.isRemembered || declined.includes(open.id)) return null;
  const fault = store.faults.get(open.id);
  if (!fault && (nextWeekOf(open) === 1 || open.text === open.saved)) return null;
  return (
    <Notices>
      <Warning text={fault ? say(`storage-${fault}`) : say("remember-offer")}>
        {!fault && <Button says="remember" onClick={() => change(remembered)} />}
        <Button says="save-class" onClick={save} />
        <Button says="not-now" look="quiet" onClick={() => setDeclined([...declined, open.id])} />
      </Warning>
    </Notices>
  );
}
