/** The runs with no class that were downloaded or printed in this visit. A class file keeps its own. */

import type { Audience, Summary } from "../engine/protocol";
import type { Run } from "./run";

export interface Exported {
  run: Run;
  files: Audience[];
  /** She knows that the present puzzles are others. */
  isDismissed: boolean;
}

function puzzlesOf({ puzzles }: Summary): string[] {
  return puzzles.map(({ number, name, mark, starter, task }) => JSON.stringify([number, name, mark, starter, task]));
}

/** Whether every puzzle of `earlier` is unchanged. Those that were added since do not matter. */
export function hasAllOf(run: Summary, earlier: Summary): boolean {
  const present = new Set(puzzlesOf(run));
  return puzzlesOf(earlier).every((puzzle) => present.has(puzzle));
}

/** Adds a `file` of `run`. Earlier puzzles need no more warning once she has both their sheets and their key. */
export function withExport(exported: Exported[], run: Run, file: Audience): Exported[] {
  const same = exported.find((earlier) => hasAllOf(run, earlier.run) && hasAllOf(earlier.run, run));
  const others = exported.filter((earlier) => earlier !== same);
  const files = [...new Set([...(same?.files ?? []), file])];
  const settled = (earlier: Exported) => ({ ...earlier, isDismissed: earlier.isDismissed || earlier.files.length > 1 });
  return [...others.map(settled), { run, files, isDismissed: false }];
}
