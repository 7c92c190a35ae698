/** The editable list of pupils, and the rows that were passed over. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asText, type EditedList, type Row } from "../choices/choices";
import { everyonesLevel, FIRST_EDITED_ROW } from "../choices/order";
import type { PassedRow, Problem, Reading } from "../engine/protocol";
import { AddFont } from "../widgets/field";
import { Fold } from "../widgets/fold";
import { Message } from "../widgets/message";
import { useSession } from "../widgets/session";
import { counted } from "../widgets/wording";
import { withPupil } from "./rows";

/** A longer list is shown this many rows at a time. */
const BATCH = 100;

interface RowProps {
  row: Row;
  number: number;
  hasGroups: boolean;
  level: string;
  fault: Problem | null;
  /** Why the edited list's row gets no sheet. */
  passed: PassedRow | undefined;
  onEdit: (changes: Partial<Row>) => void;
  onRemove: () => void;
}

function PupilRow({ row, number, hasGroups, level, fault, passed, onEdit, onRemove }: RowProps) {
  const remarkId = `pupil-${row.id}-about`;
  const cell = (key: "name" | "group" | "moves", label: string, placeholder?: string) => (
    <input
      type="text"
      id={`pupil-${row.id}-${key}`}
      dir="auto"
      autocomplete="off"
      spellcheck={false}
      aria-label={`${label} of pupil ${number}`}
      aria-invalid={key === "name" && fault !== null}
      aria-describedby={(fault ?? passed) ? remarkId : undefined}
      value={row[key]}
      placeholder={placeholder}
      // Only editing the name clears an error from the file.
      onInput={({ currentTarget: { value } }) => onEdit({ [key]: value, ...(key === "name" && { fault: null }) })}
    />
  );
  return (
    <li>
      {cell("name", "Name")}
      {hasGroups && cell("group", "Group")}
      {cell("moves", "Moves", level)}
      <input
        type="checkbox"
        aria-label={`Large print for pupil ${number}`}
        checked={row.hasLargePrint}
        onChange={({ currentTarget: { checked } }) => onEdit({ hasLargePrint: checked })}
      />
      <button type="button" class="quiet cross" aria-label={`Leave out pupil ${number}`} onClick={onRemove}>
        ×
      </button>
      {fault && (
        <div id={remarkId} class="fault">
          <Message problem={fault} /> {fault.kind === "missing-glyph" && <AddFont />}
          {row.fault && (
            <button type="button" class="advice" onClick={() => onEdit({ fault: null })}>
              I have checked this row
            </button>
          )}
        </div>
      )}
      {passed && (
        <p id={remarkId} class="note">
          This gets no sheet, as it reads as {passed.reason}.
        </p>
      )}
    </li>
  );
}

interface Props {
  reading: Reading;
  edits: EditedList;
  /** In the order of the rows. */
  faults: (Problem | null)[];
}

export function Pupils({ reading, edits, faults }: Props) {
  const { choices, declarations, change, replace } = useSession();
  const [shownCount, setShownCount] = useState(BATCH);
  const setEdits = (next: EditedList) => change((old) => ({ ...old, edits: next }));
  const focusSoon = (id: string) => setTimeout(() => document.getElementById(id)?.focus());

  const newlyPassed = new Map(choices.edits ? reading.passedOver.map((passed) => [passed.row, passed]) : []);
  const hasGroups = edits.rows.some((row) => row.group !== "");
  const levels = new Map(reading.groups.map((group) => [group.name.toLowerCase(), group.moves]));
  const everyones = asText(everyonesLevel(choices, declarations));

  const remove = (row: Row) => {
    const rows = edits.rows.filter((other) => other !== row);
    replace(`${row.name || "A row"} is left out.`, (old) => ({ ...old, edits: { ...edits, rows } }));
    const next = rows[edits.rows.indexOf(row)];
    focusSoon(next ? `pupil-${next.id}-name` : "add-pupil");
  };
  const add = (passed?: PassedRow) => {
    const next = withPupil(edits, passed?.text ?? "");
    setEdits({ ...next, passedOver: edits.passedOver.filter((other) => other !== passed) });
    setShownCount((count) => Math.max(count, next.rows.length));
    focusSoon(`pupil-${next.rows.at(-1)?.id ?? 0}-name`);
  };

  const firstFault = faults.findIndex(Boolean);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector(".fault")?.parentElement;
    // Scroll to the first error, unless the user is typing in the list.
    if (row && !list.current?.matches(":focus-within")) list.current?.scrollTo(0, row.offsetTop);
  }, [firstFault]);
  return (
    <>
      <Fold title="Pupils" aside={String(edits.rows.length)} isWanted>
        <div class={hasGroups ? "pupils grouped" : "pupils"}>
          <div class="headings" aria-hidden="true">
            <span>Name</span>
            {hasGroups && <span>Group</span>}
            <span>Moves</span>
            <span>Large print</span>
          </div>
          <ol ref={list}>
            {edits.rows.map(
              (row, index) =>
                (index < shownCount || index === firstFault) && (
                  <PupilRow
                    key={row.id}
                    row={row}
                    number={index + 1}
                    hasGroups={hasGroups}
                    level={levels.get(row.group.toLowerCase()) ?? everyones}
                    fault={faults[index] ?? null}
                    passed={newlyPassed.get(index + FIRST_EDITED_ROW)}
                    onEdit={(changes) => setEdits({ ...edits, rows: edits.rows.with(index, { ...row, ...changes }) })}
                    onRemove={() => remove(row)}
                  />
                ),
            )}
          </ol>
        </div>
        <div class="buttons">
          {edits.rows.length > shownCount && (
            <button type="button" onClick={() => setShownCount(shownCount + BATCH)}>
              Show more
            </button>
          )}
          <button type="button" id="add-pupil" onClick={() => add()}>
            Add a pupil
          </button>
          {choices.edits && (
            <button
              type="button"
              class="quiet"
              onClick={() => replace("The list is as it was read.", (old) => ({ ...old, edits: null }))}
            >
              Undo all my changes
            </button>
          )}
        </div>
      </Fold>
      {edits.passedOver.length > 0 && (
        <Fold title="Passed over" aside={counted(edits.passedOver.length, "row")} isWanted>
          <ul class="passed">
            {edits.passedOver.slice(0, shownCount).map((passed) => (
              <li key={`${passed.row} ${passed.text}`}>
                <span>
                  Row {passed.row}, <bdi>“{passed.text}”</bdi>: {passed.reason}
                </span>
                <button type="button" class="quiet" aria-label={`Add row ${passed.row}`} onClick={() => add(passed)}>
                  Add
                </button>
              </li>
            ))}
          </ul>
          {edits.passedOver.length > shownCount && (
            <button type="button" onClick={() => setShownCount(shownCount + BATCH)}>
              Show more rows
            </button>
          )}
        </Fold>
      )}
    </>
  );
}
