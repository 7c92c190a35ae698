/** The rows of a class list that gave no pupil: those that were refused, and those that were passed over. */

import { useState } from "preact/hooks";
import { ROSTER } from "../choices/files";
import { withoutRow, withRowAdded } from "../choices/list";
import type { PassedRow, Problem, Reading, RefusedRow } from "../engine/protocol";
import { Button } from "../widgets/button";
import { Fault } from "../widgets/field";
import { goTo } from "../widgets/field-id";
import { Fold } from "../widgets/fold";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";

/** So many are shown at a time, as a wrong file may have thousands. */
const MOST_REFUSED = 5;
const MOST_PASSED = 100;

function Refused({ row, fault }: { row: RefusedRow; fault: Problem }) {
  const { tryChange, replace } = useSession();
  const [name, setName] = useState(row.name);
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const values = { row: String(row.row) };
  const add = () => {
    const problem = tryChange((old) => withRowAdded(old, row, name));
    if (problem) setRefusal(problem);
    else goTo(ROSTER);
  };
  const leaveOut = () => {
    replace(say("leave-out.done", values), (old) => withoutRow(old, row));
    goTo(ROSTER);
  };
  return (
    <div class="refused">
      <Fault problem={refusal ?? fault} isPlaced />
      <div class="buttons">
        <input
          type="text"
          dir="auto"
          aria-label={say("name-on-row", values)}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button says="add-row" values={values} onClick={add} />
        <Button says="leave-out" values={values} look="quiet" onClick={leaveOut} />
      </div>
    </div>
  );
}

export function RefusedRows({ reading: { refused, faults } }: { reading: Reading }) {
  return (
    <>
      {refused.slice(0, MOST_REFUSED).map((row, index) => {
        const fault = faults[index];
        return fault && <Refused key={`${row.row} ${row.name}`} row={row} fault={fault} />;
      })}
    </>
  );
}

export function PassedRows({ rows }: { rows: PassedRow[] }) {
  const { change } = useSession();
  return (
    <Fold title={say("passed-over")} aside={say("count-rows", { count: rows.length })} isWanted>
      <ul class="passed wide">
        {rows.slice(0, MOST_PASSED).map((passed) => {
          const values = { row: String(passed.row), text: passed.text, reason: say(`passed-over.${passed.reason}`) };
          return (
            <li key={`${passed.row} ${passed.text}`}>
              <span>{say("passed-row", values)}</span>
              <Button
                says="add-row"
                values={values}
                look="quiet"
                onClick={() => change((old) => withRowAdded(old, passed, passed.text))}
              />
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}
