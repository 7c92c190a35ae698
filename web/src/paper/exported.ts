/** The runs with no class that were downloaded or printed in this tab. A class file keeps its own. */

import type { Choices } from "../choices/choices";
import { fromFragment, toFragment } from "../choices/link";
import { EXPORTED_KEY, storedInTab, storeInTab } from "../choices/storage";
import type { Audience, Puzzle } from "../engine/protocol";
import type { Run } from "./run";

export interface Exported {
  choices: Choices;
  puzzles: Puzzle[];
  /** Its answers are in a file of their own. */
  hasKey: boolean;
  files: Audience[];
  /** She knows that the present puzzles are others. */
  isDismissed: boolean;
}

type WithPuzzles = Pick<Exported, "puzzles">;

function puzzlesOf({ puzzles }: WithPuzzles): string[] {
  return puzzles.map(({ number, name, mark, starter, task }) => JSON.stringify([number, name, mark, starter, task]));
}

/** Whether every puzzle of `earlier` is unchanged. Those that were added since do not matter. */
export function hasAllOf(run: WithPuzzles, earlier: WithPuzzles): boolean {
  const present = new Set(puzzlesOf(run));
  return puzzlesOf(earlier).every((puzzle) => present.has(puzzle));
}

/** Adds a `file` of `run`. Earlier puzzles need no more warning once she has both their sheets and their key. */
export function withExport(exported: Exported[], run: Run, file: Audience): Exported[] {
  const same = exported.find((earlier) => hasAllOf(run, earlier) && hasAllOf(earlier, run));
  const others = exported.filter((earlier) => earlier !== same);
  const files = [...new Set([...(same?.files ?? []), file])];
  const settled = (earlier: Exported) => ({ ...earlier, isDismissed: earlier.isDismissed || earlier.files.length > 1 });
  const { choices, puzzles, key } = run;
  return [...others.map(settled), { choices, puzzles, hasKey: key !== null, files, isDismissed: false }];
}

/** Keeps them through a reload. Those with names are not stored. */
export function keepExported(exported: Exported[]): void {
  const nameless = exported.filter(({ puzzles }) => puzzles.every(({ name }) => name === null));
  storeInTab(EXPORTED_KEY, JSON.stringify(nameless.map((it) => ({ ...it, choices: toFragment(it.choices) }))));
}

export function recallExported(): Exported[] {
  const kept = JSON.parse(storedInTab(EXPORTED_KEY) ?? "[]") as (Omit<Exported, "choices"> & { choices: string })[];
  return kept.map((it) => ({ ...it, choices: fromFragment(it.choices).choices }));
}
