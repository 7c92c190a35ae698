/**
 * The settings as the fragment of a link, which is also what the browser stores. Users keep links, so this form is
 * permanent. It is written from `SharedSettings`, which has no place for a class, a group or a file.
 */

import { declarations } from "../engine/library";
import { DOCUMENTS, type DocumentName, type Setting, type SpecData, type Value } from "../engine/protocol";
import { BLANK, type Choices, CLASS, picked, SEED, TARGET, type Values, without } from "./choices";
import { EXAMPLE_PICTURE, hasExamplePicture, namesFiles, PICTURE, ROSTER, withFile } from "./files";
import { specOf, suggestions, withSuggested } from "./values";

const DOCUMENT = "make";
const LEFT_BEHIND = "without";
const SUGGESTED = "suggested";
const EXAMPLE = "example";
const WEEK = "week";
/** Ends the name of a value that is a list, in JSON. */
const LIST = "[]";
export const PUZZLE_KEYS = ["shifts", "starter", "solution"] as const;

/** The first release's other starting points. Its links have their settings written out. */
const OLD_STARTS: Partial<Record<string, DocumentName>> = {
  slips: "worksheets",
  ladder: "worksheets",
  words: "worksheets",
  equipment: "kit",
  picture: "kit",
  large: "kit",
  "early-years": "kit",
  circle: "kit",
};
/** What that release's links say of a class list that was edited. */
const OLD_EDITS = "changes";

interface SharedSettings {
  values: Values;
  puzzles: Values[];
}

function isShared(setting: Setting): boolean {
  return setting.section !== CLASS && !namesFiles(setting);
}

function shared({ values, puzzles }: SpecData): SharedSettings {
  const keys = declarations()
    .settings.filter(isShared)
    .map(({ key }) => key);
  return { values: picked(values, (key) => keys.includes(key)), puzzles };
}

/** The settings that stand for what the link leaves out. */
function leftOut(choices: Choices): string[] {
  const { spec, leftBehind, isListAlone } = choices;
  const isGiven = (key: string) => {
    if (key === ROSTER) return isListAlone;
    if (key === CLASS) return choices.class !== null;
    return Boolean(spec.values[key]) && !(key === PICTURE && hasExamplePicture(choices));
  };
  const keys = declarations()
    .settings.filter(namesFiles)
    .map(({ key }) => key);
  return keys.filter((key) => isGiven(key) || leftBehind.includes(key));
}

export function toFragment(choices: Choices): string {
  const spec = specOf(choices);
  const pairs = new URLSearchParams({ [DOCUMENT]: choices.document });
  const add = (name: string, value: Value | undefined) => {
    if (typeof value === "string") pairs.append(name, value);
    else if (value) pairs.append(name + LIST, JSON.stringify(value));
  };
  const addAll = (prefix: string, { values, puzzles }: SharedSettings) => {
    // A class's seed would give its sheets away.
    for (const [key, value] of Object.entries(without(values, choices.class ? [SEED] : []))) add(prefix + key, value);
    puzzles.forEach((puzzle, index) => {
      for (const key of PUZZLE_KEYS) add(`${prefix}puzzle.${index + 1}.${key}`, puzzle[key]);
    });
  };
  addAll("", shared(spec));
  for (const key of Object.keys(without(suggestions(choices), Object.keys(choices.spec.values)))) add(SUGGESTED, key);
  if (hasExamplePicture(choices)) add(PICTURE, EXAMPLE);
  for (const key of leftOut(choices)) add(LEFT_BEHIND, key);
  spec.weeks?.forEach((week, index) => {
    // A week with no settings still takes its turn.
    add(WEEK, String(index + 1));
    addAll(`${WEEK}.${index + 1}.`, shared(week));
  });
  return pairs.toString();
}

export interface Opened {
  choices: Choices;
  /** The names of the parts that were not understood. */
  unread: string[];
}

/** A spec, or one of its weeks, while a link is read. */
class Reading {
  readonly spec: SpecData = { values: {}, groups: [], puzzles: [] };
  private readonly puzzles = new Map<string, SpecData["values"]>();

  /** Returns whether `name` is a part of a spec. */
  add(name: string, value: Value): boolean {
    const { spec, puzzles } = this;
    const [, puzzle, puzzleKey] = /^puzzle\.(\d+)\.(\w+)$/.exec(name) ?? [];
    if (declarations().settings.some((setting) => setting.key === name && isShared(setting))) {
      spec.values[name] = value;
    } else if (name.startsWith("groups.") && !spec.groups.some(([group]) => `groups.${group}` === name)) {
      // Only the first release wrote these.
      spec.groups.push([name.slice("groups.".length), value]);
    } else if (puzzle && puzzleKey && PUZZLE_KEYS.some((key) => key === puzzleKey)) {
      puzzles.set(puzzle, { ...puzzles.get(puzzle), [puzzleKey]: value });
      spec.puzzles = [...puzzles.values()];
    } else {
      return false;
    }
    return true;
  }
}

export function fromFragment(fragment: string): Opened {
  const top = new Reading();
  const weeks = new Map<string, Reading>();
  const choices: Choices = { ...BLANK, spec: top.spec, leftBehind: [] };
  const [unread, suggested]: [string[], string[]] = [[], []];
  const losable = declarations()
    .settings.filter(namesFiles)
    .map(({ key }) => key);
  let hasExample = false;
  for (const [written, text] of new URLSearchParams(fragment)) {
    const isList = written.endsWith(LIST) && text.startsWith("[");
    const name = isList ? written.slice(0, -LIST.length) : written;
    const value = isList ? parseList(text) : text;
    const [, week, nameInWeek = name] = /^week\.(\d+)\.(.+)$/.exec(name) ?? [];
    const document = DOCUMENTS.find((known) => known === text) ?? (Object.hasOwn(OLD_STARTS, text) && OLD_STARTS[text]);
    if (value === null) {
      unread.push(written);
    } else if (name === DOCUMENT && document) {
      choices.document = document;
      choices.hasWords = text === "words";
    } else if (name === LEFT_BEHIND && [...losable, OLD_EDITS].includes(text)) {
      choices.leftBehind = [...new Set([...choices.leftBehind, text === OLD_EDITS ? ROSTER : text])];
    } else if (name === SUGGESTED) {
      suggested.push(text);
    } else if (name === PICTURE && value === EXAMPLE) {
      hasExample = true;
    } else if (name === WEEK && text === String(weeks.size + 1)) {
      weeks.set(text, new Reading());
    } else if (!(week ? weeks.get(week) : top)?.add(nameInWeek, value)) {
      unread.push(written);
    }
  }
  top.spec.weeks = [...weeks.values()].map((week) => week.spec);
  choices.isCourse = weeks.size > 0;
  choices.isListAlone = choices.leftBehind.includes(ROSTER);
  choices.hasWords ||= suggested.includes(TARGET);
  const layered = withSuggested(choices, suggested);
  return { choices: hasExample ? withFile(layered, PICTURE, EXAMPLE_PICTURE) : layered, unread };
}

/** No setting has lists deeper than a board's rows of labels. */
function parseList(json: string): Value | null {
  const isValue = (item: unknown, depth: number): item is Value =>
    typeof item === "string" || (depth > 0 && Array.isArray(item) && item.every((inner) => isValue(inner, depth - 1)));
  try {
    const parsed: unknown = JSON.parse(json);
    return isValue(parsed, 2) ? parsed : null;
  } catch {
    return null;
  }
}
