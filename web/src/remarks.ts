/** What the form shows of a run: which fields, with what values, and the library's errors and notes beside them. */

import { type Choices, CLASS, LADDER, MOVES, ONLY, ROUND } from "./choices/choices";
import { CLASS_PATH } from "./choices/class-file";
import { HOW_TO_READ, ROSTER } from "./choices/files";
import { groupsOf } from "./choices/groups";
import { givenValue } from "./choices/values";
import { declarations } from "./engine/library";
import type { Problem } from "./engine/protocol";
import type { Work } from "./engine/use-work";
import type { Run } from "./paper/run";
import type { Remarks } from "./widgets/session";

/** The settings that an error is about or advises, which must be within reach. */
function fieldsIn(problem: Problem | null): (string | null)[] {
  if (!problem) return [];
  const mentions = [...problem.message, ...problem.hint].flatMap((part) => (typeof part === "string" ? [] : part.key));
  return [problem.field, ...mentions];
}

export function remarksOn(work: Work<Run>, choices: Choices): Remarks {
  const run = work.last?.result;
  const made = run?.choices.document === choices.document ? run : undefined;
  // What is wrong with one pupil, or with the class list as a whole, is shown with the names.
  const placed = (remark: Problem): Problem => {
    const isOfList = remark.file?.name === choices.spec.values[ROSTER] && !HOW_TO_READ.includes(remark.field ?? "");
    const isOfClass = remark.field === CLASS || (remark.field === null && remark.file?.name === CLASS_PATH);
    return (remark.file && isOfList) || isOfClass ? { ...remark, field: ROSTER } : remark;
  };
  const problem = work.problem && placed(work.problem);

  const isShown = (field: string): boolean => {
    const setting = declarations().settings.find(({ key }) => key === field);
    if (field.startsWith("groups")) return groupsOf(choices).length > 0 && isShown(MOVES);
    if (field.startsWith("puzzle")) return isShown(MOVES);
    if (field === "week") return choices.isCourse;
    if (HOW_TO_READ.includes(field)) return choices.list !== null;
    // A class has its own controls for these.
    if (!setting || field === CLASS || (choices.class && [ROUND, ONLY].includes(field))) return false;
    if (field === ROSTER || fieldsIn(problem).includes(field)) return true;
    // With names, a list of levels is a ladder anyway.
    if (field === LADDER && (choices.class ?? choices.list) && choices.spec.values[LADDER] === undefined) return false;
    return made ? field in made.usable : setting.usedBy.includes(choices.document);
  };

  const passedRows = new Set(choices.list?.reading?.passedOver.map((passed) => passed.row));
  const isWanted = ({ kind, field, file }: Problem) => {
    // The form says which week is in view, and lists the rows that were passed over.
    if (kind === "adjusted" && field === ROUND) return false;
    if (kind !== "unused" || field === null) return true;
    // A course's weeks are set for its worksheets, and other documents take what they can use.
    if (field === "week") return choices.document === "worksheets";
    return field === ROSTER ? !passedRows.has(file?.line ?? 0) : isShown(field);
  };
  // Notes on an earlier run stay through a quick change, and go once it has failed.
  const areNotesTrue = work.status === "done" || (work.status === "working" && !problem);
  const ofList = choices.isListAlone ? [] : (choices.list?.reading?.notes ?? []);
  const notes = [...ofList, ...(areNotesTrue ? (run?.notes ?? []) : [])].map(placed).filter(isWanted);

  const inEffect = (key: string) =>
    made && givenValue(made.choices, key) === givenValue(choices, key) ? (made.usable[key] ?? undefined) : undefined;
  return { problem, notes, isShown, inEffect };
}
