/** Warnings that the pages in view are not those that the teacher has on paper, or had before. */

import { asList, hasSheets, ONLY, withSpec, without } from "../choices/choices";
import { nextWeekOf, setAsideIn, weekIn } from "../choices/class-file";
import { withChangesInNextWeek, withoutClass, withPrintedWeek } from "../choices/classes";
import { withValues } from "../choices/values";
import { Button } from "../widgets/button";
import { Warning } from "../widgets/notice";
import { useRemarks, useSession } from "../widgets/session";
import { allOf, say } from "../words/catalogue";
import { wordingOf } from "../words/settings";
import { type Exported, hasAllOf } from "./exported";
import type { Run } from "./run";

interface Props {
  run: Run | undefined;
  exported: Exported[];
  setExported: (exported: Exported[]) => void;
}

function OtherPuzzles({ run, exported, setExported }: Props) {
  const { replace } = useSession();
  // A booklet and slides have their answers in them, and so no key to be parted from.
  const matters = ({ choices, hasKey, isDismissed }: Exported) =>
    !isDismissed && hasKey && choices.document === run?.choices.document;
  const earlier = run && !run.choices.class && exported.findLast((it) => matters(it) && !hasAllOf(run, it));
  if (!earlier) return null;
  const dismiss = () => setExported(exported.map((it) => (it === earlier ? { ...it, isDismissed: true } : it)));
  const restore = () =>
    replace(say("settings-restored"), (old) => ({
      ...earlier.choices,
      unremembered: withoutClass(old).unremembered,
    }));
  return (
    <Warning text={say("other-puzzles", { has: earlier.files.length > 1 ? "both" : earlier.files.join() })}>
      <Button says="bring-back" onClick={restore} />
      <Button says="dismiss" look="quiet" onClick={dismiss} />
    </Warning>
  );
}

function ChangedWeek() {
  const { choices, change, replace } = useSession();
  const open = choices.class;
  if (!open || !setAsideIn(open, open.week)) return null;
  return (
    <Warning text={say("week-changed", { week: open.week })}>
      <Button says="make-next-week" values={{ week: nextWeekOf(open) }} onClick={() => change(withChangesInNextWeek)} />
      <Button says="bring-back" onClick={() => replace(say("settings-restored"), withPrintedWeek)} />
    </Warning>
  );
}

function Newcomers({ run }: Props) {
  const { choices, change } = useSession();
  const open = choices.class;
  const isOfWeek = open && run?.choices.class?.id === open.id && run.choices.class.week === open.week;
  if (!isOfWeek || !hasSheets(run.choices) || choices.spec.values[ONLY]) return null;
  const last = weekIn(open, open.week)?.sheets.at(-1)?.number ?? Infinity;
  const names = [...new Set(run.puzzles.flatMap(({ sheet, name }) => (sheet > last && name) || []))];
  if (names.length === 0) return null;
  return (
    <Warning text={say("newcomers", { week: open.week, names: allOf(names) })}>
      <Button says="print-these" onClick={() => change((old) => withValues(old, { [ONLY]: names }))} />
    </Warning>
  );
}

function SomePupils() {
  const { choices, change } = useSession();
  const names = asList(choices.spec.values[ONLY]);
  if (!choices.class || names.length === 0) return null;
  return (
    <Warning text={say("only-some", { names: allOf(names) })}>
      <Button
        says="everyone"
        onClick={() => change((old) => withSpec(old, { values: without(old.spec.values, [ONLY]) }))}
      />
    </Warning>
  );
}

function LeftBehind() {
  const { choices, change } = useSession();
  if (choices.leftBehind.length === 0) return null;
  return (
    <Warning text={say("left-behind", { labels: allOf(choices.leftBehind.map((key) => wordingOf(key).label)) })}>
      <Button
        says="go-on-without"
        look="quiet"
        onClick={() => change((old) => ({ ...old, leftBehind: [], isListAlone: old.isListAlone && old.list !== null }))}
      />
    </Warning>
  );
}

export function Mismatch(props: Props) {
  const arePagesCurrent = useRemarks().problem === null;
  return (
    <>
      <LeftBehind />
      <SomePupils />
      {arePagesCurrent && <ChangedWeek />}
      {arePagesCurrent && <Newcomers {...props} />}
      <OtherPuzzles {...props} />
    </>
  );
}
