/**
 * The settings as the fragment of a link, which is also what the browser stores. Users keep links, so this form is
 * permanent. It holds nothing of any file, not even its name.
 */

import type { Declarations, SpecData, Setting, Value } from "../engine/protocol";
import { BLANK, type Choices, EDITS } from "./choices";
import { EXAMPLE_PICTURE, HOW_TO_READ, namesFiles, PICTURE, withFile } from "./files";
import { FIRST_START, hasExamplePicture, STARTS } from "./starts";

const START = "make";
const LEFT_BEHIND = "without";
const EXAMPLE = "example";
const WEEK = "week";
/** Ends the name of a value that is a list, in JSON. */
const LIST = "[]";
export const PUZZLE_KEYS = ["shifts", "starter", "solution"] as const;

/** A column or a sheet may be called by a pupil's name. */
function isPrivate(setting: Setting): boolean {
  return namesFiles(setting) || HOW_TO_READ.includes(setting.key) || setting.accepts.kind === "names";
}

export function toFragment(choices: Choices, { settings }: Declarations): string {
  const { values, weeks = [] } = choices.spec;
  const pairs = new URLSearchParams({ [START]: choices.start });
  const add = (name: string, value: Value | undefined) => {
    if (typeof value === "string") pairs.append(name, value);
    else if (value) pairs.append(name + LIST, JSON.stringify(value));
  };
  for (const setting of settings) {
    if (!isPrivate(setting)) add(setting.key, values[setting.key]);
    else if (setting.key === PICTURE && hasExamplePicture(choices)) add(PICTURE, EXAMPLE);
    else if (namesFiles(setting) && (values[setting.key] ?? choices.leftBehind.includes(setting.key))) {
      add(LEFT_BEHIND, setting.key);
    }
  }
  if (choices.edits ?? choices.leftBehind.includes(EDITS)) add(LEFT_BEHIND, EDITS);
  const addTables = (prefix: string, { groups, puzzles }: SpecData) => {
    for (const [name, moves] of choices.areGroupsPrivate ? [] : groups) add(`${prefix}groups.${name}`, moves);
    puzzles.forEach((puzzle, index) => {
      for (const key of PUZZLE_KEYS) add(`${prefix}puzzle.${index + 1}.${key}`, puzzle[key]);
    });
  };
  addTables("", choices.spec);
  weeks.forEach((week, index) => {
    const prefix = `${WEEK}.${index + 1}.`;
    // A week with no settings still takes its turn.
    add(WEEK, String(index + 1));
    for (const { key } of settings.filter((setting) => !isPrivate(setting))) add(prefix + key, week.values[key]);
    addTables(prefix, week);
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
  add(name: string, value: Value, settings: Setting[]): boolean {
    const { spec, puzzles } = this;
    const [, puzzle, puzzleKey] = /^puzzle\.(\d+)\.(\w+)$/.exec(name) ?? [];
    if (settings.some((setting) => setting.key === name && !isPrivate(setting))) {
      spec.values[name] = value;
    } else if (name.startsWith("groups.") && !spec.groups.some(([group]) => `groups.${group}` === name)) {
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

export function fromFragment(fragment: string, { settings }: Declarations): Opened {
  const top = new Reading();
  const weeks = new Map<string, Reading>();
  const choices: Choices = { ...BLANK, start: FIRST_START, spec: top.spec, leftBehind: [] };
  const unread: string[] = [];
  const losable = [EDITS, ...settings.filter(namesFiles).map((setting) => setting.key)];
  let hasExample = false;
  for (const [written, text] of new URLSearchParams(fragment)) {
    const isList = written.endsWith(LIST) && text.startsWith("[");
    const name = isList ? written.slice(0, -LIST.length) : written;
    const value = isList ? parseList(text) : text;
    const [, week, nameInWeek = name] = /^week\.(\d+)\.(.+)$/.exec(name) ?? [];
    if (value === null) {
      unread.push(written);
    } else if (name === START && STARTS.some((start) => start.id === value)) {
      choices.start = text;
    } else if (name === LEFT_BEHIND && losable.includes(text)) {
      choices.leftBehind.push(text);
    } else if (name === PICTURE && value === EXAMPLE) {
      hasExample = true;
    } else if (name === WEEK && text === String(weeks.size + 1)) {
      weeks.set(text, new Reading());
    } else if (!(week ? weeks.get(week) : top)?.add(nameInWeek, value, settings)) {
      unread.push(written);
    }
  }
  top.spec.weeks = [...weeks.values()].map((week) => week.spec);
  return { choices: hasExample ? withFile(choices, PICTURE, EXAMPLE_PICTURE) : choices, unread };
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
