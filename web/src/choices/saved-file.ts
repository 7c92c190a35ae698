/** What "Save" writes and "Open" reads: a class file, or with no class a spec. The command line takes both. */

import { editClass, encoded, openSpec, writeSpec } from "../engine/library";
import { DOCUMENTS } from "../engine/protocol";
import { say } from "../words/catalogue";
import { BLANK, type Choices, CLASS, type Class, ROUND, without } from "./choices";
import { CLASS_PATH, compact, edited, nameOf } from "./class-file";
import { newId, withClass, withListClosed, withoutClass } from "./classes";
import { type GivenFile, ROSTER, withExampleIfNamed } from "./files";
import { settingsToKeep } from "./order";
import { seeded, withStored } from "./values";

/** Under another name, it is known by a line that sets a key. No class list has one. */
export function isSpec({ name, bytes }: GivenFile): boolean {
  const isText = !name.includes(".") || /\.txt$/i.test(name);
  return /\.toml(\.txt)?$/i.test(name) || (isText && /^\s*[\w.-]+\s*=/m.test(new TextDecoder().decode(bytes)));
}

export function isClassFile({ name }: GivenFile): boolean {
  return /\.json(\.txt)?$/i.test(name);
}

export function classFileText({ text }: Class): string {
  return editClass(CLASS_PATH, encoded(text));
}

/** A spec does not say what to make of it, so a comment gives the command, as in the examples. */
export function specText(choices: Choices, name: string): string {
  return `# Open this on the shiftgrid page, or run:  shiftgrid ${choices.document} ${name}\n${writeSpec(settingsToKeep(choices))}`;
}

/** One of the `known` classes is opened in its place if it is just the same. A class with no name takes the file's. */
export function withClassFile(choices: Choices, { name, bytes }: GivenFile, known: Class[]): Choices {
  const read = { id: newId(), text: compact(editClass(name, bytes)), isRemembered: false, saved: null };
  const named = nameOf(read) ? read : edited(read, (editor) => editor.setName(name.replace(/\.json.*/i, "")));
  return withClass(choices, known.find(({ text }) => text === named.text) ?? { ...named, saved: named.text });
}

/**
 * The settings go to the open class, unless they name a class list and no class file. The present files are dropped, as
 * one with the same name may be another.
 */
export function withSpecFile(choices: Choices, { name, bytes }: GivenFile): Choices {
  const opened = openSpec(name, bytes);
  const command = /^\s*#.*\bshiftgrid (\w+)\b/m.exec(new TextDecoder().decode(bytes))?.[1];
  const document = DOCUMENTS.find((known) => known === command);
  const parts = [Object.keys(opened.values), opened.groups, opened.puzzles, opened.weeks ?? []];
  if (!document && parts.every((part) => part.length === 0)) throw new Error(say("no-settings", { name }));

  const isListAlone = ROSTER in opened.values && !(CLASS in opened.values);
  const { class: open, unremembered } = isListAlone ? withoutClass(choices) : withListClosed(choices);
  const spec = { ...opened, values: without(opened.values, open ? [CLASS, ROSTER, ROUND] : [CLASS]) };
  const next = { ...BLANK, document: document ?? choices.document, isListAlone, class: open, unremembered };
  return seeded(withExampleIfNamed(withStored(next, spec)));
}
