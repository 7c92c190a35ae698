/** The starting points: four documents and the course. Choosing one changes none of the teacher's own settings. */

import example from "../../../examples/course.toml";
import { encoded, openSpec } from "../engine/library";
import { DOCUMENTS, type SpecData } from "../engine/protocol";
import { type Choices, hasSheets, LADDER, NO_SETTINGS, picked, without, withSpec } from "./choices";
import { setAsideIn, settingsOf, weekIn } from "./class-file";
import { isApartFromWeek, withWeek } from "./classes";

export const STARTS = [...DOCUMENTS, "course"] as const;
export type Start = (typeof STARTS)[number];

export function startOf({ document, isCourse }: Choices): Start {
  return isCourse && document === "worksheets" ? "course" : document;
}

/** The weeks of the example course, for any class. */
function exampleWeeks(): SpecData[] {
  const { values, weeks = [] } = openSpec("course.toml", encoded(example));
  const ofKey = picked(values, (key) => key.startsWith("key."));
  // Without names, a list of levels is a ladder only if that is asked for.
  return weeks.map((week) => ({
    ...week,
    values: { ...ofKey, [LADDER]: "true", ...week.values },
    groups: [],
  }));
}

/** The course from week `first` on, less what she has set herself. */
function course({ spec }: Choices, first: number): SpecData[] {
  const weeks = exampleWeeks().map((week) => ({ ...week, values: without(week.values, Object.keys(spec.values)) }));
  return [...Array<SpecData>(first - 1).fill(NO_SETTINGS), ...weeks];
}

/** The week in which the built-in course starts, if that is what she has, unchanged. */
function firstWeekOfCourse(choices: Choices): number | null {
  const { weeks = [] } = choices.spec;
  const first = weeks.length - exampleWeeks().length + 1;
  return first >= 1 && JSON.stringify(weeks) === JSON.stringify(course(choices, first)) ? first : null;
}

/** The settings, and `groups`, in which her own choices take the place of the built-in course's. */
export function overCourse(choices: Choices): string[] {
  if (!choices.isCourse || firstWeekOfCourse(choices) === null) return [];
  const { values, groups } = choices.spec;
  const own = Object.keys(values).filter((key) => exampleWeeks().some((week) => key in week.values));
  return groups.some(([, level]) => level !== "") ? [...own, "groups"] : own;
}

export function withWholeCourse(choices: Choices): Choices {
  const bare = withSpec(choices, { values: without(choices.spec.values, overCourse(choices)), groups: [] });
  return withSpec(bare, { weeks: course(bare, firstWeekOfCourse(choices) ?? 1) });
}

/** The weeks of the course that the class's `week` was printed from. */
function printedCourse({ class: open }: Choices, week: number): SpecData[] {
  const printed = open && (setAsideIn(open, week) ?? weekIn(open, week));
  return printed?.sheets.length ? (settingsOf(printed).weeks ?? []) : [];
}

/**
 * A course that she has opened or changed waits while she makes something else. Once her class has begun it, a kit and
 * slides follow it too. Going back from a booklet or slides to a printed week gives that week as it was.
 */
export function withStart(present: Choices, start: Start): Choices {
  const [document, week] = [start === "course" ? "worksheets" : start, present.class?.week ?? 1];
  const isBackToWeek = isApartFromWeek(present) && hasSheets({ ...present, document });
  const choices = isBackToWeek ? withWeek(present, week) : present;
  const [thisWeeks, lastWeeks] = [printedCourse(choices, week), printedCourse(choices, week - 1)];
  const begun = [thisWeeks, lastWeeks].find((weeks) => weeks.length >= week);
  const mayFollow = start === "kit" || start === "slides" || isBackToWeek;
  const isCourse =
    start === "course" || (mayFollow && begun !== undefined && (choices.isCourse || begun === thisWeeks));

  const isKept = Boolean(choices.spec.weeks?.length) && (begun !== undefined || firstWeekOfCourse(choices) === null);
  const values = picked(choices.spec.values, (_, value) => value !== "");
  const next = withSpec({ ...choices, document, isCourse }, { values, weeks: isKept ? choices.spec.weeks : [] });
  return isCourse && !isKept ? withSpec(next, { weeks: begun ?? course(next, week) }) : next;
}
