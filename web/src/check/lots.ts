/** The lots of sheets that a class has had printed: its weeks, and the sheets that were replaced. */

import { asText, type Choices, type Class, without } from "../choices/choices";
import { contentOf, isPrinted, type Pupil, type PuzzleRecord, settingsOf, type Week } from "../choices/class-file";
import { PICTURE } from "../choices/files";
import { classOrder } from "../choices/order";
import type { Order } from "../engine/protocol";

export interface Lot extends Week {
  /** As the library counts them. */
  position: number;
  /** Its week has newer sheets. */
  isReplaced: boolean;
}

/** A puzzle that a pupil was given. */
export interface Cell {
  pupil: Pupil;
  puzzle: PuzzleRecord;
  /** What it is headed with on a ladder. */
  place: number;
}

/** The newest first. */
export function lotsOf(kept: Class): Lot[] {
  const { weeks, replaced } = contentOf(kept);
  const lots = [...weeks, ...replaced].map((week, position) => {
    const isLast = !isPrinted(kept, week.week) && replaced.findLast((other) => other.week === week.week) === week;
    return { ...week, position, isReplaced: position >= weeks.length && !isLast };
  });
  const newestFirst = (one: Lot, other: Lot) =>
    other.week - one.week || Number(one.isReplaced) - Number(other.isReplaced) || other.position - one.position;
  return lots.filter(({ sheets }) => sheets.length > 0).sort(newestFirst);
}

/** A row for each pupil. The teacher's own puzzles are nobody's, and have none. */
export function rowsOf(kept: Class, { sheets }: Lot): Cell[][] {
  return sheets.flatMap((sheet) => {
    const pupil = contentOf(kept).pupils.find(({ number }) => number === sheet.pupil);
    return pupil ? [sheet.puzzles.map((puzzle, index) => ({ pupil, puzzle, place: index + 1 }))] : [];
  });
}

/** The other tasks have one right answer, and no moves to replay. */
export function asksForRoute(lot: Lot): boolean {
  const { values, weeks } = settingsOf(lot);
  return ["", "solve", "top-row"].includes(asText(weeks?.[lot.week - 1]?.values.task ?? values.task));
}

/** The settings that it was printed with. Without its photo, the boards are replayed with their labels. */
export function orderOfLot(choices: Choices, kept: Class, lot: Lot): Order {
  const spec = settingsOf(lot);
  const values = without(spec.values, choices.files.has(asText(spec.values[PICTURE])) ? [] : [PICTURE]);
  return classOrder(choices, { ...spec, values }, kept.text, lot.week);
}
