/** The pupils of a reading as rows that can be edited. */

import type { EditedList, Row } from "../choices/choices";
import { ROSTER } from "../choices/files";
import { FIRST_EDITED_ROW } from "../choices/order";
import type { Problem, Pupil, Reading } from "../engine/protocol";

/** The fault that belongs beside a row. That of a group with no level belongs with the groups. */
function faultsByRow({ faults, refused }: Reading): Map<number, Problem> {
  const rows = new Set(refused.map((pupil) => pupil.row));
  const onRows = faults.filter((fault) => rows.has(fault.file?.line ?? 0) && fault.field !== "groups");
  return new Map(onRows.map((fault) => [fault.file?.line ?? 0, fault]));
}

/** Each row's fault, in the order of `edits`. `problem` is what stopped the run. */
export function faultsOf(
  edits: EditedList,
  isEdited: boolean,
  reading: Reading,
  problem: Problem | null,
): (Problem | null)[] {
  // After an edit, row numbers refer to the edited list.
  const faults = faultsByRow(reading);
  if (problem?.field === ROSTER && problem.file?.line) faults.set(problem.file.line, problem);
  return edits.rows.map((row, index) => row.fault ?? faults.get(isEdited ? index + FIRST_EDITED_ROW : row.id) ?? null);
}

/** A fault of the whole file, such as its code page, puts every name in doubt. */
export function isWholeListInDoubt({ faults, refused }: Reading): boolean {
  return faults.length > refused.length;
}

export function asEditedList(reading: Reading): EditedList {
  const faults = faultsByRow(reading);
  const asRow = ({ row, name, group, moves, hasLargePrint }: Pupil): Row => {
    return { id: row, name, group: group ?? "", moves: moves ?? "", hasLargePrint, fault: faults.get(row) ?? null };
  };
  const rows = [...reading.pupils, ...reading.refused].map(asRow).sort((one, other) => one.id - other.id);
  return { rows, passedOver: reading.passedOver };
}

/** A new pupil goes last, which leaves the others' puzzles as they are. */
export function withPupil(edits: EditedList, name: string): EditedList {
  const id = edits.rows.reduce((most, row) => Math.max(most, row.id), 0) + 1;
  return { ...edits, rows: [...edits.rows, { id, name, group: "", moves: "", hasLargePrint: false, fault: null }] };
}
