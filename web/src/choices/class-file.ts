/** A class file, in the format of `docs/class-file.md`. The page reads it, and only the library changes it. */

import { type ClassEditor, editClass, encoded, openSpec } from "../engine/library";
import type { SpecData } from "../engine/protocol";
import { type Class, SEED } from "./choices";

/** What the library is told that the file is called. */
export const CLASS_PATH = "class.json";

export interface Pupil {
  number: number;
  name: string;
  group: string | null;
  level: string | null;
  large_print: boolean;
  language: string | null;
  left: boolean;
  /** It is there if the teacher has changed the pupil. */
  listed?: unknown;
}

export interface PuzzleRecord {
  number: number;
  mark: string;
  solved: boolean | null;
  moves: string | null;
}

export interface Week {
  week: number;
  seed: number | null;
  settings: string[];
  sheets: { number: number; pupil: number | null; puzzles: PuzzleRecord[] }[];
  away?: number[];
}

interface ClassFile {
  name?: string;
  document?: string;
  document_seed?: number;
  document_settings?: string[];
  templates?: Record<string, string>;
  pupils: Pupil[];
  weeks: Week[];
  replaced: Week[];
}

const parsed = new WeakMap<Class, ClassFile>();

export function contentOf(kept: Class): ClassFile {
  const file = parsed.get(kept) ?? (JSON.parse(kept.text) as ClassFile);
  parsed.set(kept, file);
  return file;
}

/** Without its indents, a class takes under half as much of the browser's storage. */
export function compact(json: string): string {
  return json.replace(/\n */g, "");
}

export function edited<Kept extends Class>(kept: Kept, edit: (editor: ClassEditor) => void): Kept {
  return { ...kept, text: compact(editClass(CLASS_PATH, encoded(kept.text), edit)) };
}

/** Empty if it has none, or if it is too damaged to read. Opening it then says why. */
export function nameOf(kept: Class): string {
  try {
    return contentOf(kept).name ?? "";
  } catch {
    return "";
  }
}

export function presentIn(kept: Class): Pupil[] {
  return contentOf(kept).pupils.filter((pupil) => !pupil.left);
}

export function weekIn(kept: Class, number: number): Week | undefined {
  return contentOf(kept).weeks.find(({ week }) => week === number);
}

export function isPrinted(kept: Class, number: number): boolean {
  return Boolean(weekIn(kept, number)?.sheets.length);
}

/** The printed sheets of a week whose settings have changed since, if it has no new ones yet. */
export function setAsideIn(kept: Class, number: number): Week | undefined {
  return isPrinted(kept, number) ? undefined : contentOf(kept).replaced.findLast(({ week }) => week === number);
}

/** The first week after all that were ever printed. */
export function nextWeekOf(kept: Class): number {
  const { weeks, replaced } = contentOf(kept);
  return Math.max(0, ...[...weeks, ...replaced].filter(({ sheets }) => sheets.length > 0).map(({ week }) => week)) + 1;
}

export type Settings = Pick<Week, "settings" | "seed">;

export function settingsOf({ settings, seed }: Settings): SpecData {
  const spec = openSpec(CLASS_PATH, encoded(settings.join("\n")));
  return seed === null ? spec : { ...spec, values: { ...spec.values, [SEED]: String(seed) } };
}
