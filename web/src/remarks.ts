/** Picks the library's errors and notes that the form shows, and the field for each. */

import { type Choices, MOVES } from "./choices/choices";
import { HOW_TO_READ, ROSTER } from "./choices/files";
import { classListPath, EDITED_PATH } from "./choices/order";
import type { Problem } from "./engine/protocol";
import type { Run } from "./use-run";
import type { Remarks } from "./widgets/session";

export function remarksOn({ work, reading }: Run, choices: Choices): Remarks {
  // A group that is left empty reaches the library with everyone's level, as if that had been typed for it.
  const borrowers = choices.spec.groups.filter(([, moves]) => moves === "").map(([name]) => `groups.${name}`);
  const fieldOf = ({ field, file }: Problem) => {
    if (borrowers.includes(field ?? "")) return MOVES;
    // Whatever is wrong with one pupil is shown in the class list.
    const isOnRow = file?.name === classListPath(choices) && file.line !== null;
    return isOnRow && ![...HOW_TO_READ, "groups"].includes(field ?? "") ? ROSTER : field;
  };
  const problem = work.problem && { ...work.problem, field: fieldOf(work.problem) };

  const passedRows = new Set(reading?.passedOver.map((passed) => passed.row));
  const isWanted = (note: Problem) => {
    // The page wrote the edited list itself, so notes on how it was read are dropped.
    if (note.kind === "assumed" && choices.edits) return note.field !== ROSTER && note.file?.name !== EDITED_PATH;
    if (note.kind !== "unused") return true;
    // The class list shows the rows that were passed over in full.
    if (note.field === ROSTER) return !passedRows.has(note.file?.line ?? 0);
    return note.field !== MOVES || borrowers.length === 0;
  };
  // Notes on an earlier run stay through a quick change, and go once it has failed.
  const areNotesTrue = work.status === "done" || (work.status === "working" && !problem);
  return { problem, notes: areNotesTrue ? (work.last?.result.notes.filter(isWanted) ?? []) : [] };
}
