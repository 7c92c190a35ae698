/** Reading the class list whenever it changes, and merging it into the class. */

import { readList, refusalOf } from "../engine/library";
import type { PassedRow, Problem, Reading, RefusedRow } from "../engine/protocol";
import { say } from "../words/catalogue";
import { asText, type Choices, NO_SETTINGS, type OpenClass, picked } from "./choices";
import { contentOf, nextWeekOf } from "./class-file";
import { withEdit, withNewClass, withoutClass, withSettingsWritten } from "./classes";
import { fileOf, HOW_TO_READ, ROSTER } from "./files";
import { withValues } from "./values";

/** Doubt about the columns puts every name in doubt. */
export function isWholeListInDoubt({ faults, refused }: Reading): boolean {
  return faults.length > refused.length;
}

/** Nothing is printed while this stands, as a pupil would be missing. */
export function listProblemOf({ list, isListAlone }: Choices): Problem | null {
  return isListAlone ? null : (list?.problem ?? list?.reading?.faults[0] ?? null);
}

/** It holds nothing but what the list in the box says. */
function isOnlyItsList(open: OpenClass): boolean {
  const { pupils, weeks } = contentOf(open);
  const isChanged = pupils.some((pupil) => pupil.listed) || weeks.some((week) => week.away);
  return !isChanged && !open.isRemembered && open.saved === null && nextWeekOf(open) === 1;
}

/** Each version of a list is merged into this, so that nothing lingers from one that was half typed or wrongly chosen. */
function classBeforeList({ class: open, list }: Choices): OpenClass | null {
  if (!open || !list) return open;
  if (isOnlyItsList(open)) return null;
  return list.before && list.after === open.text ? { ...open, text: list.before, written: null } : open;
}

/** `newName` is for a class that the list starts. */
export function withListRead(before: Choices, choices: Choices, newName: string): Choices {
  const howToRead = ({ spec }: Choices) => picked(spec.values, (key) => HOW_TO_READ.includes(key));
  const way = (one: Choices) => JSON.stringify([howToRead(one), one.isListAlone]);
  const [bytes, open] = [fileOf(choices, ROSTER), choices.class];
  if (bytes === fileOf(before, ROSTER) && way(choices) === way(before)) return choices;

  const start = classBeforeList(choices);
  let next: Choices = { ...choices, list: null, class: start };
  if (!bytes) return next;
  let read = null as Reading | null;
  const problem = refusalOf(() =>
    readList(
      asText(choices.spec.values[ROSTER]),
      bytes,
      { ...NO_SETTINGS, values: howToRead(choices) },
      (reading, list) => {
        read = reading;
        if (choices.isListAlone || isWholeListInDoubt(reading)) return;
        const isNew = next.class === null;
        const inClass = isNew ? withNewClass(next, (open && contentOf(open).name) ?? newName) : next;
        next = withEdit(inClass, (editor) => {
          const notes = JSON.parse(editor.merge(list)) as Problem[];
          read = isNew ? reading : { ...reading, notes: [...reading.notes, ...notes] };
        });
      },
    ),
  );
  next = withSettingsWritten(next);
  // A list that was read can be refused only by the class.
  const isOfOtherClass = read !== null && problem !== null && problem.kind !== "too-large";
  const inOwnWords = isOfOtherClass && { message: [say("other-class")], hint: [] };
  const placed = problem && { ...problem, ...inOwnWords, field: problem.field ?? ROSTER };
  const list = { reading: read, problem: placed, isOfOtherClass, before: start?.text, after: next.class?.text };
  return { ...next, list };
}

/** Closes the class, and starts another from the list that it refused. */
export function withListAsNewClass(choices: Choices): Choices {
  const [path, bytes] = [asText(choices.spec.values[ROSTER]), fileOf(choices, ROSTER)];
  const ofList = picked(choices.spec.values, (key) => key === ROSTER || HOW_TO_READ.includes(key));
  const next = withValues(withoutClass(choices), ofList);
  // As a copy, it is read again.
  return bytes ? { ...next, pasted: choices.pasted, files: new Map(next.files).set(path, bytes.slice()) } : next;
}

/** The teacher has dealt with a row that the list refused or passed over. */
export function withoutRow(choices: Choices, row: RefusedRow | PassedRow): Choices {
  const { list } = choices;
  if (!list?.reading) return choices;
  const { refused, faults, passedOver } = list.reading;
  const reading = {
    ...list.reading,
    refused: refused.filter((other) => other !== row),
    faults: faults.filter((_, index) => refused[index] !== row),
    passedOver: passedOver.filter((other) => other !== row),
  };
  return { ...choices, list: { ...list, reading } };
}

/** Adds the pupil of such a row, under the `name` that she has typed. */
export function withRowAdded(choices: Choices, row: RefusedRow | PassedRow, name: string): Choices {
  return withEdit(withoutRow(choices, row), (editor) => {
    const number = editor.addPupil(name);
    if (!("level" in row)) return;
    const { group, level, language, hasLargePrint } = row;
    for (const [field, value] of Object.entries({ group, level, language, large_print: hasLargePrint && "true" })) {
      // The cell that was at fault is left out, and she can fill it in among the pupils.
      if (value) refusalOf(() => editor.setPupil(number, field, value));
    }
  });
}
