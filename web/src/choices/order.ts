/** From the teacher's choices to what the library is asked for. */

import { declarations, encoded } from "../engine/library";
import type { Order, SpecData } from "../engine/protocol";
import { type Choices, CLASS, NO_SETTINGS, picked, ROUND, without } from "./choices";
import { CLASS_PATH } from "./class-file";
import { filesAt, HOW_TO_READ, ROSTER, TEMPLATES } from "./files";
import { allLevels } from "./groups";
import { specOf } from "./values";

/** What a spec or a week of the class file holds. A class has its pupils and her own wording within it. */
export function settingsToKeep(choices: Choices): SpecData {
  const spec = { ...specOf(choices), groups: allLevels(choices) };
  if (!choices.class) return spec;
  const folder = spec.values[TEMPLATES];
  const hasWording = typeof folder === "string" && filesAt(choices, folder).length > 0;
  return { ...spec, values: without(spec.values, [ROSTER, ...HOW_TO_READ, ...(hasWording ? [TEMPLATES] : [])]) };
}

/** `spec` for a `week` of the class file that has this `text`. */
export function classOrder(choices: Choices, spec: SpecData, text: string, week: number): Order {
  const values = { ...spec.values, [CLASS]: CLASS_PATH, [ROUND]: String(week) };
  return { spec: { ...spec, values }, files: new Map(choices.files).set(CLASS_PATH, encoded(text)) };
}

export function orderOf(choices: Choices): Order {
  const [spec, open] = [settingsToKeep(choices), choices.class];
  return open ? classOrder(choices, spec, open.ordered, open.week) : { spec, files: choices.files };
}

export function reportOrderOf(choices: Choices): Order | null {
  const used = declarations().settings.filter(({ usedBy }) => usedBy.includes("report"));
  const values = picked(settingsToKeep(choices).values, (key) => used.some((setting) => setting.key === key));
  return choices.class && classOrder(choices, { ...NO_SETTINGS, values }, choices.class.text, choices.class.week);
}
