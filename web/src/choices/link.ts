/**
 * The settings as the fragment of a link, which is also what the browser stores. Users keep links, so this form is
 * permanent. It holds nothing of any file, not even its name.
 */

import type { Declarations, SpecData, Setting, Value } from "../engine/protocol";
import { BLANK, type Choices, EDITS } from "./choices";
import { EXAMPLE_PICTURE, namesFiles, PICTURE, withFile } from "./files";
import { FIRST_START, hasExamplePicture, STARTS } from "./starts";

const START = "make";
const LEFT_BEHIND = "without";
const EXAMPLE = "example";
/** Ends the name of a value that is a list, in JSON. */
const LIST = "[]";
export const PUZZLE_KEYS = ["shifts", "starter", "solution"] as const;

/** A column may be named by a cell of the first row, which may be a pupil's name. */
function isPrivate(setting: Setting): boolean {
  return namesFiles(setting) || ["column", "columns", "names"].includes(setting.accepts.kind);
}

export function toFragment(choices: Choices, { settings }: Declarations): string {
  const { values, groups, puzzles } = choices.spec;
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
  for (const [name, moves] of choices.areGroupsPrivate ? [] : groups) add(`groups.${name}`, moves);
  puzzles.forEach((puzzle, index) => {
    for (const key of PUZZLE_KEYS) add(`puzzle.${index + 1}.${key}`, puzzle[key]);
  });
  return pairs.toString();
}

export interface Opened {
  choices: Choices;
  /** The names of the parts that were not understood. */
  unread: string[];
}

export function fromFragment(fragment: string, { settings }: Declarations): Opened {
  const spec: SpecData = { values: {}, groups: [], puzzles: [] };
  const choices: Choices = { ...BLANK, start: FIRST_START, spec, leftBehind: [] };
  const puzzles = new Map<string, SpecData["values"]>();
  const unread: string[] = [];
  const losable = [EDITS, ...settings.filter(namesFiles).map((setting) => setting.key)];
  let hasExample = false;
  for (const [written, text] of new URLSearchParams(fragment)) {
    const isList = written.endsWith(LIST) && text.startsWith("[");
    const name = isList ? written.slice(0, -LIST.length) : written;
    const value = isList ? parseList(text) : text;
    const [, puzzle, puzzleKey] = /^puzzle\.(\d+)\.(\w+)$/.exec(name) ?? [];
    if (value === null) {
      unread.push(written);
    } else if (name === START && STARTS.some((start) => start.id === value)) {
      choices.start = text;
    } else if (name === LEFT_BEHIND && losable.includes(text)) {
      choices.leftBehind.push(text);
    } else if (name === PICTURE && value === EXAMPLE) {
      hasExample = true;
    } else if (settings.some((setting) => setting.key === name && !isPrivate(setting))) {
      spec.values[name] = value;
    } else if (name.startsWith("groups.") && !spec.groups.some(([group]) => `groups.${group}` === name)) {
      spec.groups.push([name.slice("groups.".length), value]);
    } else if (puzzle && puzzleKey && PUZZLE_KEYS.some((key) => key === puzzleKey)) {
      puzzles.set(puzzle, { ...puzzles.get(puzzle), [puzzleKey]: value });
    } else {
      unread.push(written);
    }
  }
  spec.puzzles = [...puzzles.values()];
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
