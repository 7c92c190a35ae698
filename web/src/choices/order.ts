/** From the teacher's choices to what the library is asked for. */

import type { Declarations, Order, Value } from "../engine/protocol";
import { asText, type Choices, hasGroupLevels, merged, MOVES, type Row } from "./choices";
import { NAME_COLUMNS, ROSTER, UNSET_READING } from "./files";

export const EDITED_PATH = "class-list.csv";
/** The row of the edited list that holds its first pupil. */
export const FIRST_EDITED_ROW = 2;

/** The level of a pupil or a group that has none of its own. */
export function everyonesLevel(choices: Choices, { settings }: Declarations): Value {
  return choices.spec.values[MOVES] ?? settings.find((setting) => setting.key === MOVES)?.usual ?? "";
}

/** The path of the class list that the library reads, or "" if there is none. */
export function classListPath(choices: Choices): string {
  return choices.edits ? EDITED_PATH : asText(choices.spec.values[ROSTER]);
}

export function orderOf(choices: Choices, declarations: Declarations): Order {
  const { spec, files, edits } = choices;
  const level = everyonesLevel(choices, declarations);
  const groups = hasGroupLevels(choices)
    ? spec.groups.map<[string, Value]>(([name, moves]) => [name, moves || level])
    : [];
  // Empty puzzles at the end have just been added, and are not errors yet.
  const puzzles = spec.puzzles.slice(0, spec.puzzles.findLastIndex((own) => Object.keys(own).length > 0) + 1);
  if (!edits) return { spec: { ...spec, groups, puzzles }, files };

  const values = merged(spec.values, { ...UNSET_READING, [ROSTER]: EDITED_PATH, [NAME_COLUMNS]: "name" });
  return { spec: { ...spec, groups, puzzles, values }, files: new Map(files).set(EDITED_PATH, asCsv(edits.rows)) };
}

const COLUMNS: [heading: string, cell: (row: Row) => string][] = [
  ["name", (row) => row.name],
  ["group", (row) => row.group],
  ["moves", (row) => row.moves],
  ["large print", (row) => (row.hasLargePrint ? "yes" : "")],
  ["language", (row) => row.language ?? ""],
  // One that is not a part of the name, as after an edit, would be added to it when the list is next read.
  ["surname", ({ name, surname }) => (surname && name.includes(surname) && name.includes(" ") ? surname : "")],
];

function asCsv(rows: Row[]): Blob {
  const used = COLUMNS.filter(([heading, cell]) => heading === "name" || rows.some(cell));
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""').replace(/\s+/g, " ")}"`;
  const header = used.map(([heading]) => heading).join(",");
  const lines = rows.map((row) => used.map(([, cell]) => quoted(cell(row))).join(","));
  // Excel reads UTF-8 only after a byte order mark.
  return new Blob(["\ufeff", [header, ...lines, ""].join("\r\n")], { type: "text/csv" });
}
