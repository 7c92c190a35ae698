/** A setting's value: that of the course's week, or else the teacher's own, or else what her starting point suggests. */

import { declarations } from "../engine/library";
import type { SpecData, Value } from "../engine/protocol";
import {
  asText,
  type Choices,
  COUNT,
  merged,
  MOVES,
  picked,
  SEED,
  TARGET,
  type Values,
  weekOf,
  without,
  withSpec,
} from "./choices";

const LOG_STYLE = "log.style";

/** By the pages' language. A board's rows always run from the left, so the Arabic letters are given last first. */
const WORDS: Partial<Record<string, string>> = {
  en: "BOOK / MOON / TREE",
  es: "CASA / LUNA / GATO",
  fr: "LUNE / CHAT / PAIN",
  de: "BUCH / MOND / BAUM",
  pt: "CASA / BOLA / GATO",
  ar: "ب,ا,ت,ك / ة,ر,ج,ش / ة,م,ج,ن",
};

export function suggestions({ document, hasWords, spec, class: open }: Choices): Values {
  const words = WORDS[asText(spec.values.language)] ?? WORDS.en;
  return {
    ...(hasWords && { [TARGET]: words, [LOG_STYLE]: "moves" }),
    // Slides for a class have its levels.
    ...(document === "slides" && !open && !spec.values.roster && { [MOVES]: "1,2,3", [COUNT]: "1" }),
  };
}

/**
 * For settings that were stored. Whatever they leave out has the library's default, as it had when they were. Those that
 * were `suggested`, and would be again, are not the teacher's own.
 */
export function withSuggested(choices: Choices, suggested: string[]): Choices {
  const [present, { values }] = [suggestions(choices), choices.spec];
  const kept = suggested.filter((key) => present[key] === values[key]);
  const defaults = Object.fromEntries(Object.keys(without(present, kept)).map((key) => [key, ""]));
  return withSpec(choices, { values: { ...defaults, ...without(values, kept) } });
}

/** Takes up a spec from a file, which does not say what was ticked. A target of letters is a word puzzle. */
export function withStored(choices: Choices, spec: SpecData): Choices {
  const hasWords = /\p{L}/u.test(asText(spec.values[TARGET])) && !spec.values.labels && !spec.values.picture;
  const next = { ...choices, spec, hasWords, isCourse: Boolean(spec.weeks?.length) };
  return withSuggested(next, hasWords ? [TARGET, LOG_STYLE] : []);
}

/** Her settings over the suggestions, as a spec holds them. */
export function specOf(choices: Choices): SpecData {
  const { spec, isCourse } = choices;
  const values = picked({ ...suggestions(choices), ...spec.values }, (_, value) => Boolean(value?.length));
  // Empty puzzles at the end have just been added, and are not errors yet.
  const puzzles = spec.puzzles.slice(0, spec.puzzles.findLastIndex((own) => Object.keys(own).length > 0) + 1);
  return { ...spec, values, puzzles, weeks: isCourse ? spec.weeks : [] };
}

/** The course's own settings for the week in view. */
export function courseWeekOf(choices: Choices): SpecData | undefined {
  return choices.isCourse ? choices.spec.weeks?.[weekOf(choices) - 1] : undefined;
}

export function withCourseWeek(choices: Choices, changes: Partial<SpecData>): Choices {
  const own = courseWeekOf(choices);
  return withSpec(choices, {
    weeks: choices.spec.weeks?.map((week) => (week === own ? { ...week, ...changes } : week)),
  });
}

/** What she or the course has set. */
export function givenValue(choices: Choices, key: string): Value | undefined {
  return courseWeekOf(choices)?.values[key] ?? choices.spec.values[key];
}

/** A setting that the course's week has is changed for that week alone. */
export function withValues(choices: Choices, changes: Values): Choices {
  const week = courseWeekOf(choices)?.values ?? {};
  const next = withSpec(choices, { values: merged(choices.spec.values, without(changes, Object.keys(week))) });
  const ofWeek = picked(changes, (key) => key in week);
  return Object.keys(ofWeek).length > 0 ? withCourseWeek(next, { values: merged(week, ofWeek) }) : next;
}

export function withNewSeed(choices: Choices): Choices {
  const { least, count } = declarations().seeds;
  let seed;
  do seed = String(least + Math.floor(Math.random() * count));
  while (seed === choices.spec.values[SEED]);
  return withValues(choices, { [SEED]: seed });
}

/** Draws a seed if there is none, so that the puzzles stay the same through other changes. */
export function seeded(choices: Choices): Choices {
  return choices.spec.values[SEED] === undefined ? withNewSeed(choices) : choices;
}
