/** Opening a class and its weeks in the form, and writing the form back to its class file. */

import { type ClassEditor, editClass, encoded, refusalOf } from "../engine/library";
import { DOCUMENTS } from "../engine/protocol";
import {
  asList,
  asText,
  type Choices,
  CLASS,
  type Class,
  hasSheets,
  ONLY,
  ROUND,
  weekOf,
  without,
  withSpec,
} from "./choices";
import {
  CLASS_PATH,
  compact,
  contentOf,
  edited,
  isPrinted,
  nextWeekOf,
  presentIn,
  setAsideIn,
  type Settings,
  settingsOf,
  weekIn,
} from "./class-file";
import { baseName, filesAt, ROSTER, TEMPLATES, withExampleIfNamed, withFiles, withoutFiles } from "./files";
import { settingsToKeep } from "./order";
import { seeded, withNewSeed, withStored, withValues } from "./values";

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function withEdit(choices: Choices, edit: (editor: ClassEditor) => void): Choices {
  return choices.class ? { ...choices, class: edited(choices.class, edit) } : choices;
}

/** The class list's box or file is put away. Its pupils stay in the class. */
export function withListClosed(choices: Choices): Choices {
  return { ...withoutFiles(choices, ROSTER), pasted: null, list: null, isListAlone: false };
}

/** What is hers alone, and no part of a class, stays. */
export function withoutClass(choices: Choices): Choices {
  const { class: open, unremembered } = choices;
  const closed = withSpec(withListClosed(choices), { groups: [] });
  const weeks = closed.spec.weeks?.map((week) => ({ ...week, groups: [] }));
  const next = withNewSeed(withSpec(closed, { weeks, values: without(closed.spec.values, [ONLY]) }));
  return { ...next, class: null, unremembered: open && !open.isRemembered ? [...unremembered, open] : unremembered };
}

function withOpen(choices: Choices, kept: Class, week: number): Choices {
  return {
    ...withSpec(choices, { values: without(choices.spec.values, [ROUND]) }),
    class: { ...kept, week, ordered: kept.text, written: null },
    isListAlone: false,
    unremembered: choices.unremembered.filter(({ id }) => id !== kept.id),
    leftBehind: choices.leftBehind.filter((key) => key !== CLASS && key !== ROSTER),
  };
}

/** It has no pupils yet, and takes the settings that are on the form. */
export function withNewClass(choices: Choices, name: string): Choices {
  const text = compact(editClass(CLASS_PATH, null, (editor) => editor.setName(name)));
  return withOpen(choices, { id: newId(), text, isRemembered: false, saved: null }, weekOf(choices));
}

/** Puts stored settings on the form, with the wording that the class file keeps. */
function withSettingsOf(choices: Choices, kept: Class, settings: Settings): Choices {
  const spec = settingsOf(settings);
  const next = withStored(withoutFiles(withListClosed(choices), TEMPLATES), spec);
  const wording = Object.entries(spec.values[TEMPLATES] ? {} : (contentOf(kept).templates ?? {}));
  const files = wording.map(([name, text]) => ({ name, bytes: encoded(text) }));
  return seeded(withExampleIfNamed(withFiles({ ...next, leftBehind: [] }, TEMPLATES, files)));
}

/** A week that the file lacks starts from the settings on the form, less what was for one week alone. */
export function withWeek(choices: Choices, number: number): Choices {
  if (!choices.class) return choices;
  const [open, week] = [{ ...choices.class, week: number }, weekIn(choices.class, number)];
  if (!week)
    return withSpec({ ...choices, class: open }, { puzzles: [], values: without(choices.spec.values, [ONLY]) });
  const next = withSettingsOf(choices, open, week);
  return { ...next, class: { ...open, written: next.spec } };
}

/** It opens at its last week. */
export function withClass(choices: Choices, kept: Class): Choices {
  // This refuses a file that is damaged, or from a newer release.
  editClass(CLASS_PATH, encoded(kept.text));
  const { weeks, document: last, document_seed: seed = null, document_settings: settings = [] } = contentOf(kept);
  const [week, document] = [weeks.at(-1)?.week ?? 1, DOCUMENTS.find((name) => name === last) ?? "worksheets"];
  const next = withWeek(withOpen({ ...withoutClass(choices), document }, kept, week), week);
  return seed !== null && isApartFromWeek(next) ? withSettingsOf(next, kept, { seed, settings }) : next;
}

/** It goes on from the week before it, whichever is in view. */
export function withNextWeek(choices: Choices): Choices {
  if (!choices.class) return choices;
  const next = nextWeekOf(choices.class);
  const last = withWeek(choices, next - 1);
  const parts = asList(last.spec.values["print.parts"]).join();
  const hasPuzzles = hasSheets(last) && (parts === "" || parts.includes("puzzles"));
  return withWeek(hasPuzzles ? last : { ...last, document: "worksheets" }, next);
}

/** Undoes the changes that set the week's printed sheets aside. */
export function withPrintedWeek(choices: Choices): Choices {
  const printed = choices.class && setAsideIn(choices.class, choices.class.week);
  return choices.class && printed ? withSettingsOf(choices, choices.class, printed) : choices;
}

/** The week's printed sheets return, and the changes that set them aside go to a new week. */
export function withChangesInNextWeek(choices: Choices): Choices {
  const { class: open } = withSettingsWritten(withPrintedWeek(choices));
  return open ? { ...choices, class: { ...open, week: nextWeekOf(open), written: null } } : choices;
}

/** Her own templates and catalogues as the editor takes them. */
function wordingOf(choices: Choices): string {
  const paths = filesAt(choices, asText(choices.spec.values[TEMPLATES]));
  return JSON.stringify(
    Object.fromEntries(paths.map((path) => [baseName(path), [...(choices.files.get(path) ?? [])]])),
  );
}

/** A booklet or slides have settings of their own, which leave a printed week as it is. */
export function isApartFromWeek(choices: Choices): boolean {
  return choices.class !== null && !hasSheets(choices) && isPrinted(choices.class, choices.class.week);
}

export function withSettingsWritten(choices: Choices): Choices {
  const { class: open, spec, document } = choices;
  if (!open || (open.written === spec && weekIn(open, open.week))) return choices;
  const [settings, isApart] = [JSON.stringify(settingsToKeep(choices)), isApartFromWeek(choices)];
  let next = open;
  // A value that the file cannot hold is refused by the run too, which shows why.
  refusalOf(() => {
    next = edited(open, (editor) => {
      editor.setDocument(document, isApart ? settings : null);
      editor.setTemplates(wordingOf(choices));
      if (!isApart) editor.setSettings(open.week, settings);
    });
  });
  return { ...choices, class: { ...next, written: spec } };
}

/** A pupil who has left, or has a new name, can no longer be among the only ones to print. */
export function withOnlyPresent(before: Choices, choices: Choices): Choices {
  const has = ({ class: open }: Choices, name: string) => open && presentIn(open).some((it) => it.name === name);
  const only = asList(choices.spec.values[ONLY]);
  const kept = only.filter((name) => has(choices, name) || !has(before, name));
  return kept.length < only.length && choices.class ? withValues(choices, { [ONLY]: kept }) : choices;
}
