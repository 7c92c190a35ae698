/** What the teacher has printed or downloaded, and whether the present puzzles still agree with it. */

import type { Choices } from "../choices/choices";
import type { Audience, Summary } from "../engine/protocol";

/** Each starter, by the number and the name on its sheet. */
export type Sheets = ReadonlyMap<string, string>;

export interface Taken {
  sheets: Sheets;
  /** The one of the pair that she has, if she lacks the other. */
  only: Audience | null;
  choices: Choices;
}

export function sheetsOf({ puzzles }: Summary): Sheets {
  return new Map(puzzles.map(({ number, name, starter }) => [`${number} ${name ?? ""}`, JSON.stringify(starter)]));
}

/** A further sheet at the end does no harm. */
export function hasAllOf(present: Sheets, { sheets }: Taken): boolean {
  return [...sheets].every(([sheet, starter]) => present.get(sheet) === starter);
}

/** `taken` once she has taken `latest` too. A lone file is remembered until she has its partner. */
export function after(taken: Taken[], latest: Taken): Taken[] {
  const agrees = (earlier: Taken) => hasAllOf(latest.sheets, earlier);
  const isPaired = taken.some(
    (earlier) => agrees(earlier) && earlier.sheets.size === latest.sheets.size && earlier.only !== latest.only,
  );
  const lone = taken.filter((earlier) => earlier.only !== null && !agrees(earlier));
  return [...lone, isPaired ? { ...latest, only: null } : latest];
}
