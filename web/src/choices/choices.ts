/** Everything that the teacher has chosen. The modules beside this one return changed copies of it. */

import type { Bytes, DocumentName, Problem, Reading, SpecData, Value } from "../engine/protocol";

export type Values = SpecData["values"];

export interface Class {
  /** Tells it from the other classes on this device. It is in no file. */
  id: string;
  /** Its class file, which is all that is known of it. */
  text: string;
  isRemembered: boolean;
  /** The file as she last saved or opened it. */
  saved: string | null;
}

export interface OpenClass extends Class {
  week: number;
  /** The file that the pages are made from. It lacks what printing them has recorded, so they need not be made again. */
  ordered: string;
  /** The settings that were last read from the file or written to it. */
  written: SpecData | null;
}

/** The class list that is being pasted or loaded, as it was read. */
export interface List {
  /** Its refused and passed rows are those that she has not dealt with yet. */
  reading: Reading | null;
  /** Why none of it could be used. */
  problem: Problem | null;
  /** That is because it has too few of the class's pupils. */
  isOfOtherClass: boolean;
  /** The class file before this list was merged into it, and after. */
  before?: string;
  after?: string;
}

export interface Choices {
  document: DocumentName;
  /** Only then do the spec's weeks apply. */
  isCourse: boolean;
  hasWords: boolean;
  /** Her own settings. An empty value stands for the library's default, in spite of any suggestion. */
  spec: SpecData;
  /** Each file, by its path in the spec. The form asks for any that is missing. */
  files: ReadonlyMap<string, Bytes>;
  /** The text of the class list, if it was pasted. */
  pasted: string | null;
  list: List | null;
  /** The class list goes to the library as it is, and makes no class. Settings that name one deal their boards so. */
  isListAlone: boolean;
  class: OpenClass | null;
  /** The other classes of this visit that the device does not remember. */
  unremembered: Class[];
  /** The settings whose files a reload or a link did not bring. */
  leftBehind: string[];
}

export const SEED = "scramble.seed";
export const MOVES = "scramble.moves";
export const COUNT = "scramble.count";
export const LADDER = "scramble.ladder";
export const ROUND = "scramble.round";
export const ONLY = "print.only";
export const TARGET = "target";
export const CLASS = "class";

export const NO_SETTINGS: SpecData = { values: {}, groups: [], puzzles: [] };

export const BLANK: Choices = {
  document: "worksheets",
  isCourse: false,
  hasWords: false,
  spec: NO_SETTINGS,
  files: new Map(),
  pasted: null,
  list: null,
  isListAlone: false,
  class: null,
  unremembered: [],
  leftBehind: [],
};

export function picked(values: Values, isKept: (key: string, value: Value | undefined) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => isKept(key, value)));
}

export function without(values: Values, keys: readonly string[]): Values {
  return picked(values, (key) => !keys.includes(key));
}

/** `values` with `changes`. A change to an empty value leaves its setting out. */
export function merged(values: Values, changes: Values): Values {
  return picked({ ...values, ...changes }, (key, value) => !(key in changes) || Boolean(value?.length));
}

export function withSpec(choices: Choices, changes: Partial<SpecData>): Choices {
  return { ...choices, spec: { ...choices.spec, ...changes } };
}

/** The document has sheets for the pupils to solve alone. The others show everyone their answers. */
export function hasSheets({ document }: Choices): boolean {
  return document === "worksheets" || document === "kit";
}

export function weekOf(choices: Choices): number {
  return choices.class?.week ?? (Number(asText(choices.spec.values[ROUND])) || 1);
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
