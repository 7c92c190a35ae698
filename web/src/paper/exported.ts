/** The files that were downloaded or printed, and whether the present puzzles still match them. */

import type { Choices } from "../choices/choices";
import type { Audience, Summary } from "../engine/protocol";

/** Each starter, by the number and the name on its sheet. */
export type Sheets = ReadonlyMap<string, string>;

export interface Exported {
  sheets: Sheets;
  /** Set if only the sheets or only the key was exported. */
  only: Audience | null;
  choices: Choices;
}

export function sheetsOf({ puzzles }: Summary): Sheets {
  return new Map(puzzles.map(({ number, name, starter }) => [`${number} ${name ?? ""}`, JSON.stringify(starter)]));
}

/** Whether every exported sheet is unchanged. Sheets that were added since do not matter. */
export function hasAllOf(present: Sheets, { sheets }: Exported): boolean {
  return [...sheets].every(([sheet, starter]) => present.get(sheet) === starter);
}

/** Adds `latest` to the record of exported files. Sheets without their key, or a key alone, stay on record. */
export function withExport(exported: Exported[], latest: Exported): Exported[] {
  const agrees = (earlier: Exported) => hasAllOf(latest.sheets, earlier);
  const isPaired = exported.some(
    (earlier) => agrees(earlier) && earlier.sheets.size === latest.sheets.size && earlier.only !== latest.only,
  );
  const lone = exported.filter((earlier) => earlier.only !== null && !agrees(earlier));
  return [...lone, isPaired ? { ...latest, only: null } : latest];
}
