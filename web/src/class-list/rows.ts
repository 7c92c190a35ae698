/** The pupils of a reading as rows that can be edited. */

import type { EditedList, Row } from "../choices/choices";
import { ROSTER } from "../choices/files";
import { FIRST_EDITED_ROW } from "../choices/order";
import type { Problem, Pupil, Reading } from "../engine/protocol";

/** The pupils in the order of the file, each with the fault that belongs beside it. Several may share a line. */
function listed({ pupils, refused, faults }: Reading): [Pupil, Problem | null][] {
  // The fault of a group with no level belongs with the groups.
  const own = (fault?: Problem) => (fault && fault.field !== "groups" ? fault : null);
  return [
    ...pupils.map<[Pupil, null]>((pupil) => [pupil, null]),
    ...refused.map<[Pupil, Problem | null]>((pupil, index) => [pupil, own(faults[index])]),
  ].sort(([one], [other]) => one.row - other.row);
}

/** Each row's fault, in the order of `edits`. `problem` is what stopped the run. */
export function faultsOf(
  edits: EditedList,
  isEdited: boolean,
  reading: Reading,
  problem: Problem | null,
): (Problem | null)[] {
  const all = listed(reading);
  const faults = new Map(isEdited ? all.map(([{ row }, fault]) => [row - FIRST_EDITED_ROW, fault]) : []);
  const line = problem?.field === ROSTER ? problem.file?.line : null;
  const [only, ...others] = all.flatMap(([{ row }], index) => (row === line ? [index] : []));
  // After an edit, row numbers refer to the edited list.
  if (line && isEdited) faults.set(line - FIRST_EDITED_ROW, problem);
  else if (only !== undefined && others.length === 0) faults.set(only, problem);
  return edits.rows.map((row, index) => row.fault ?? faults.get(index) ?? null);
}

/** Doubt about the columns puts every name in doubt. */
export function isWholeListInDoubt({ faults, refused }: Reading): boolean {
  return faults.length > refused.length;
}

export function asEditedList(reading: Reading): EditedList {
  const rows = listed(reading).map(([{ name, group, moves, hasLargePrint, surname, language }, fault], id): Row => {
    return { id, name, group: group ?? "", moves: moves ?? "", hasLargePrint, surname, language, fault };
  });
  return { rows, passedOver: reading.passedOver };
}

/** A new pupil goes last, which leaves the others' puzzles as they are. */
export function withPupil(edits: EditedList, name: string): EditedList {
  const id = edits.rows.reduce((most, row) => Math.max(most, row.id), 0) + 1;
  return { ...edits, rows: [...edits.rows, { id, name, group: "", moves: "", hasLargePrint: false, fault: null }] };
}
