/** The groups of the class or the class list, and their levels. */

import type { SpecData, Value } from "../engine/protocol";
import { type Choices, withSpec } from "./choices";
import { presentIn } from "./class-file";
import { courseWeekOf, withCourseWeek } from "./values";

type Levels = SpecData["groups"];

/** As the library matches them. */
function isSameGroup(one: string, other: string): boolean {
  const key = (name: string) =>
    name
      .toLowerCase()
      .replace(/[\s_-]+/g, " ")
      .trim()
      .normalize();
  return key(one) === key(other);
}

/** With no pupils, they are those that the settings give a level. */
export function groupsOf({ class: open, list, spec }: Choices): string[] {
  const names = open ? presentIn(open).flatMap(({ group }) => group ?? []) : list?.reading?.groups;
  const all = [...new Set(names ?? spec.groups.map(([name]) => name))];
  return all.filter((name, index) => all.findIndex((other) => isSameGroup(name, other)) === index);
}

function levelIn(levels: Levels | undefined, name: string): Value | undefined {
  return levels?.find(([own]) => isSameGroup(own, name))?.[1];
}

/** Empty for a group that has everyone's level. */
export function levelOf(choices: Choices, name: string): Value {
  return levelIn(courseWeekOf(choices)?.groups, name) ?? levelIn(choices.spec.groups, name) ?? "";
}

/** In a course, it is for the week in view alone. */
export function withLevel(choices: Choices, name: string, level: string): Choices {
  const changed = (levels: Levels): Levels => [...levels.filter(([own]) => !isSameGroup(own, name)), [name, level]];
  const week = courseWeekOf(choices);
  if (week) return withCourseWeek(choices, { groups: changed(week.groups) });
  return withSpec(choices, { groups: changed(choices.spec.groups) });
}

/** For the library, which wants every group to be listed once any has a level. */
export function allLevels(choices: Choices): Levels {
  const { groups, weeks = [] } = choices.spec;
  const isAnySet = [...groups, ...weeks.flatMap((week) => week.groups)].some(([, level]) => level !== "");
  return isAnySet ? groupsOf(choices).map((name) => [name, levelIn(groups, name) ?? ""]) : [];
}
