/** From the teacher's choices to what the library is asked for. */

import type { Declarations, Order, Value } from "../engine/protocol";
import { asText, type Choices, hasGroupLevels, merged, MOVES, type Row } from "./choices";
import { GROUP_COLUMN, NAME_COLUMNS, ROSTER } from "./files";

export const MENDED_PATH = "class-list.csv";
/** The row of the mended list that holds its first pupil. */
export const FIRST_MENDED_ROW = 2;

/** The level of a pupil or a group that has none of its own. */
export function everyonesLevel(choices: Choices, { settings }: Declarations): Value {
  return choices.draft.values[MOVES] ?? settings.find((setting) => setting.key === MOVES)?.usual ?? "";
}

/** The path of the class list that the library reads, or "" if there is none. */
export function classListPath(choices: Choices): string {
  return choices.mends ? MENDED_PATH : asText(choices.draft.values[ROSTER]);
}

export function orderOf(choices: Choices, declarations: Declarations): Order {
  const { draft, files, mends } = choices;
  const level = everyonesLevel(choices, declarations);
  const groups = hasGroupLevels(choices)
    ? draft.groups.map<[string, Value]>(([name, moves]) => [name, moves || level])
    : [];
  // A puzzle that has just been added is not yet a mistake.
  const puzzles = draft.puzzles.slice(0, draft.puzzles.findLastIndex((own) => Object.keys(own).length > 0) + 1);
  if (!mends) return { draft: { ...draft, groups, puzzles }, files };

  const values = merged(draft.values, { [ROSTER]: MENDED_PATH, [NAME_COLUMNS]: "name", [GROUP_COLUMN]: "" });
  return { draft: { groups, puzzles, values }, files: new Map(files).set(MENDED_PATH, asCsv(mends.rows)) };
}

const COLUMNS: [heading: string, cell: (row: Row) => string][] = [
  ["name", (row) => row.name],
  ["group", (row) => row.group],
  ["moves", (row) => row.moves],
  ["large print", (row) => (row.hasLargePrint ? "yes" : "")],
];

function asCsv(rows: Row[]): Blob {
  const used = COLUMNS.filter(([heading, cell]) => heading === "name" || rows.some(cell));
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""').replace(/\s+/g, " ")}"`;
  const header = used.map(([heading]) => heading).join(",");
  const lines = rows.map((row) => used.map(([, cell]) => quoted(cell(row))).join(","));
  // Excel reads UTF-8 only after a byte order mark.
  return new Blob(["\ufeff", [header, ...lines, ""].join("\r\n")], { type: "text/csv" });
}
