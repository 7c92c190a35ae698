/** Pages that have been laid out, and what their files are called. */

import { asList, asText, type Choices, ONLY } from "../choices/choices";
import { nameOf } from "../choices/class-file";
import { baseName, PASTED_PATH, ROSTER } from "../choices/files";
import type { Summary } from "../engine/protocol";
import { fileStem } from "../widgets/download";
import { say } from "../words/catalogue";

export interface Run extends Summary {
  /** Those that it was made from. */
  choices: Choices;
}

/** The class and the week, or else the title and any class list. */
function subjectOf({ class: open, spec }: Choices): string[] {
  const only = asList(spec.values[ONLY]);
  const pupils = only.length > 1 ? [say("file-some-pupils", { count: only.length })] : only;
  if (open) return [nameOf(open), say("week-numbered", { week: open.week }), ...pupils];
  const list = baseName(asText(spec.values[ROSTER]))
    .replace(PASTED_PATH, "")
    .replace(/\.\w+$/, "");
  return [asText(spec.values.title), list, ...pupils];
}

/** Three characters that change with any of the marks. */
function digest(marks: string[]): string {
  const sum = Array.from(marks.join("")).reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 46_649, 0);
  return sum.toString(36).padStart(3, "0");
}

/**
 * The first puzzle's mark is on its sheet and in the key, so it tells one run's files from another's. With a class list
 * alone, later pupils' puzzles can change while the first stays.
 */
export function stemOf({ choices, puzzles }: Run): string {
  const mark = (puzzles.find(({ number }) => number > 0) ?? puzzles[0])?.mark;
  const ofAll = choices.isListAlone && digest(puzzles.map((puzzle) => puzzle.mark));
  return [fileStem(...subjectOf(choices), say(`file-${choices.document}`)), mark, ofAll].filter(Boolean).join("-");
}
