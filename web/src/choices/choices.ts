/** Everything that the user has chosen, and functions that return changed copies of it. */

import type { Declarations, SpecData, PassedRow, Problem, Value } from "../engine/protocol";

/** A pupil in the editable class list. */
export interface Row {
  id: number;
  name: string;
  group: string;
  moves: string;
  hasLargePrint: boolean;
  /** These two are kept as the file had them. */
  surname?: string | null;
  language?: string | null;
  /** Why the row was refused in its file. It is cleared when the user edits the name. */
  fault: Problem | null;
}

/** A class list that was edited on the page. It replaces the file. */
export interface EditedList {
  rows: Row[];
  passedOver: PassedRow[];
}

export interface Choices {
  /** The id of the starting point. */
  start: string;
  spec: SpecData;
  /** Each file, by its path in the spec. The form asks for any that is missing. */
  files: ReadonlyMap<string, Blob>;
  /** The text of the class list, if it was pasted. */
  pasted: string | null;
  edits: EditedList | null;
  /** The groups are called after pupils, and so are never stored. */
  areGroupsPrivate: boolean;
  /** The settings whose files were lost to a reload or a link, and `EDITS` if edits to the class list were. */
  leftBehind: string[];
}

export const SEED = "scramble.seed";
export const EDITS = "changes";
export const MOVES = "scramble.moves";

export const BLANK: Omit<Choices, "start"> = {
  spec: { values: {}, groups: [], puzzles: [] },
  files: new Map(),
  pasted: null,
  edits: null,
  areGroupsPrivate: false,
  leftBehind: [],
};

/** `values` with `changes`. An empty value leaves its setting out. */
export function merged(values: SpecData["values"], changes: SpecData["values"]): SpecData["values"] {
  return Object.fromEntries(Object.entries({ ...values, ...changes }).filter(([, value]) => value?.length));
}

export function withSpec(choices: Choices, changes: Partial<SpecData>): Choices {
  return { ...choices, spec: { ...choices.spec, ...changes } };
}

export function withValues(choices: Choices, changes: SpecData["values"]): Choices {
  return withSpec(choices, { values: merged(choices.spec.values, changes) });
}

export function withNewSeed(choices: Choices, seeds: Declarations["seeds"]): Choices {
  let seed;
  do seed = String(seeds.least + Math.floor(Math.random() * seeds.count));
  while (seed === choices.spec.values[SEED]);
  return withValues(choices, { [SEED]: seed });
}

/** Draws a seed if there is none, so that the puzzles stay the same through other changes. */
export function seeded(choices: Choices, seeds: Declarations["seeds"]): Choices {
  return choices.spec.values[SEED] === undefined ? withNewSeed(choices, seeds) : choices;
}

export function hasGroupLevels({ spec }: Choices): boolean {
  return spec.groups.some(([, moves]) => moves !== "");
}

/** The first error that an edited list still has from its file. Rewriting the list as CSV could hide it. */
export function unresolvedFault({ edits }: Choices): Problem | null {
  return edits?.rows.find((row) => row.fault)?.fault ?? null;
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
