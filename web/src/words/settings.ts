/** What the form calls each setting. A label is a noun, as the library's messages use it within a sentence. */

import { say, sayIfKnown } from "./catalogue";

export interface Wording {
  label: string;
  hint?: string;
  /** Shown in an empty field that has no default to show. */
  example?: string;
}

function idOf(key: string): string {
  return `setting-${key.replace(".", "-")}`;
}

export function wordingOf(key: string): Wording {
  return { label: say(idOf(key)), hint: sayIfKnown(`${idOf(key)}.hint`), example: sayIfKnown(`${idOf(key)}.example`) };
}

/** One that the catalogue does not name, such as a number, is shown as it is. */
export function nameOfChoice(key: string, word: string): string {
  return sayIfKnown(`${idOf(key)}.is-${word}`) ?? word;
}
