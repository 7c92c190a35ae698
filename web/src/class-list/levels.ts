/** The levels of a class list's groups. The library wants one for every group or for none. */

import { type Choices, hasGroupLevels, withDraft } from "../choices/choices";
import type { Reading } from "../engine/protocol";

/** More than this is a wrong column, and its pupils can still have levels of their own. */
const MOST_GROUPS = 60;

export function groupsIn(reading: Reading | null): string[] {
  return reading?.groups.slice(0, MOST_GROUPS).map((group) => group.name) ?? [];
}

/** Whether any group is called what a pupil is, in whole or in part. */
function areGroupsNames({ groups, pupils, refused }: Reading): boolean {
  const words = (text: string) => text.toLowerCase().match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  const inNames = new Set([...pupils, ...refused].flatMap((pupil) => words(pupil.name)));
  return groups.some((group) => words(group.name).some((word) => inNames.has(word)));
}

/** Lists every group of the reading, with everyone's level where it has none. Another class's levels are kept. */
export function withAllGroups(choices: Choices, reading: Reading): Choices {
  // Typing a group's name makes a new group of every letter, and those need not be kept.
  const keepsEmpty = hasGroupLevels(choices) && !choices.mends;
  const levels = new Map(choices.draft.groups.filter(([, moves]) => moves !== "" || keepsEmpty));
  for (const name of groupsIn(reading)) levels.set(name, levels.get(name) ?? "");
  const areGroupsPrivate = choices.areGroupsPrivate || areGroupsNames(reading);
  return withDraft({ ...choices, areGroupsPrivate }, { groups: [...levels] });
}

/**
 * Whether the groups with no level are new, as those of another class or one that she has typed are. A stray one among
 * known groups may be a slip in the file, so the library's refusal of it stands.
 */
export function hasNewGroups(choices: Choices, reading: Reading): boolean {
  const listed = new Set(choices.draft.groups.map(([name]) => name));
  const unlisted = groupsIn(reading).filter((name) => !listed.has(name));
  return (
    hasGroupLevels(choices) &&
    unlisted.length > 0 &&
    (choices.mends !== null || unlisted.length === groupsIn(reading).length)
  );
}
