/** The levels of a class list's groups. The library wants one for every group or for none. */

import { type Choices, hasGroupLevels, withSpec } from "../choices/choices";
import type { Reading } from "../engine/protocol";

/** More groups than this suggest that the wrong column was chosen. */
const MOST_GROUPS = 60;

export function groupsIn(reading: Reading | null): string[] {
  return reading?.groups.slice(0, MOST_GROUPS).map((group) => group.name) ?? [];
}

/** Whether a group's name shares a word with a pupil's. */
function areGroupsNames({ groups, pupils, refused }: Reading): boolean {
  const words = (text: string) => text.toLowerCase().match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  const inNames = new Set([...pupils, ...refused].flatMap((pupil) => words(pupil.name)));
  return groups.some((group) => words(group.name).some((word) => inNames.has(word)));
}

/** Lists every group of the reading, with everyone's level where it has none. Another class's levels are kept. */
export function withAllGroups(choices: Choices, reading: Reading): Choices {
  // While a group's name is typed, each prefix is a new group. Those with no level are dropped.
  const keepsEmpty = hasGroupLevels(choices) && !choices.edits;
  const levels = new Map(choices.spec.groups.filter(([, moves]) => moves !== "" || keepsEmpty));
  for (const name of groupsIn(reading)) levels.set(name, levels.get(name) ?? "");
  const areGroupsPrivate = choices.areGroupsPrivate || areGroupsNames(reading);
  return withSpec({ ...choices, areGroupsPrivate }, { groups: [...levels] });
}

/**
 * Whether to add the groups that have no level: all of another class's, or one that the user typed. One unknown group
 * among known ones may be a typo in the file, so the library is left to refuse it.
 */
export function hasNewGroups(choices: Choices, reading: Reading): boolean {
  const listed = new Set(choices.spec.groups.map(([name]) => name));
  const unlisted = groupsIn(reading).filter((name) => !listed.has(name));
  return (
    hasGroupLevels(choices) &&
    unlisted.length > 0 &&
    (choices.edits !== null || unlisted.length === groupsIn(reading).length)
  );
}
