/** The view for marking. It offers only puzzles that were printed. */

import { useState } from "preact/hooks";
import type { Exported } from "../paper/exported";
import { Button } from "../widgets/button";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { ClassMarking } from "./class-marking";
import { lotsOf } from "./lots";
import { OneSheet } from "./one-sheet";

export function Marking({ exported }: { exported: Exported[] }) {
  const open = useSession().choices.class;
  const [isOneSheet, setOneSheet] = useState(false);
  const hasSheets = open !== null && lotsOf(open).length > 0;
  return (
    <>
      {hasSheets && !isOneSheet ? <ClassMarking key={open.id} open={open} /> : <OneSheet exported={exported} />}
      <div class="other-way">
        {hasSheets ? (
          <Button says={isOneSheet ? "mark-class" : "mark-one-sheet"} onClick={() => setOneSheet(!isOneSheet)} />
        ) : (
          <p class="hint">{say("nothing-to-mark")}</p>
        )}
      </div>
    </>
  );
}
