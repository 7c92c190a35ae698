/** All that the teacher has chosen, and the plain changes to it. Nothing here is ever changed in place. */

import type { Declarations, Draft, PassedRow, Problem, Value } from "../engine/protocol";

/** A pupil, as the teacher may mend it. */
export interface Row {
  id: number;
  name: string;
  group: string;
  moves: string;
  hasLargePrint: boolean;
  /** Why the row was refused in its file. It holds until she has dealt with the row. */
  fault: Problem | null;
}

/** A class list that she has changed. It takes the place of the file. */
export interface Mends {
  rows: Row[];
  passedOver: PassedRow[];
}

export interface Choices {
  /** The id of the starting point. */
  start: string;
  draft: Draft;
  /** By the paths that the draft gives. A path with no file is asked for. */
  files: ReadonlyMap<string, Blob>;
  /** The text of the class list, if it was pasted. */
  pasted: string | null;
  mends: Mends | null;
  /** The groups are called after pupils, and so are never stored. */
  areGroupsPrivate: boolean;
  /** The settings whose files were lost to a reload or a link, and `MENDS` if those were. */
  leftBehind: string[];
}

export const SEED = "scramble.seed";
export const MENDS = "changes";
export const MOVES = "scramble.moves";

export const BLANK: Omit<Choices, "start"> = {
  draft: { values: {}, groups: [], puzzles: [] },
  files: new Map(),
  pasted: null,
  mends: null,
  areGroupsPrivate: false,
  leftBehind: [],
};

/** `values` with `changes`. An empty value leaves its setting out. */
export function merged(values: Draft["values"], changes: Draft["values"]): Draft["values"] {
  return Object.fromEntries(Object.entries({ ...values, ...changes }).filter(([, value]) => value?.length));
}

export function withDraft(choices: Choices, changes: Partial<Draft>): Choices {
  return { ...choices, draft: { ...choices.draft, ...changes } };
}

export function withValues(choices: Choices, changes: Draft["values"]): Choices {
  return withDraft(choices, { values: merged(choices.draft.values, changes) });
}

export function withNewSeed(choices: Choices, seeds: Declarations["seeds"]): Choices {
  let seed;
  do seed = String(seeds.least + Math.floor(Math.random() * seeds.count));
  while (seed === choices.draft.values[SEED]);
  return withValues(choices, { [SEED]: seed });
}

/** With a seed of its own, the puzzles stay as they are through every other change. */
export function seeded(choices: Choices, seeds: Declarations["seeds"]): Choices {
  return choices.draft.values[SEED] === undefined ? withNewSeed(choices, seeds) : choices;
}

export function hasGroupLevels({ draft }: Choices): boolean {
  return draft.groups.some(([, moves]) => moves !== "");
}

/** A row that was refused in its file could pass in the mended list, so that list waits until she has dealt with it. */
export function unmendedFault({ mends }: Choices): Problem | null {
  return mends?.rows.find((row) => row.fault)?.fault ?? null;
}

/** A value on one line, as it could be typed. */
export function asText(value: Value | undefined): string {
  if (value === undefined) return "";
  if (typeof value === "string") return value;
  const hasRows = value.some((item) => typeof item !== "string" || /[, ]/.test(item));
  return value.map(asText).join(hasRows ? " / " : ", ");
}

/** The texts of a list, or of a single value. */
export function asList(value: Value | undefined): string[] {
  if (value === undefined) return [];
  return typeof value === "string" ? [value] : value.map(asText);
}
