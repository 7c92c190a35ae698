/** Who the pages are for: pasted names, a class list, or one of the teacher's classes. */

import { useState } from "preact/hooks";
import { type Class, ONLY, type OpenClass } from "../choices/choices";
import { contentOf, isPrinted, nameOf, nextWeekOf, presentIn, weekIn } from "../choices/class-file";
import { withClass, withEdit, withListClosed, withNextWeek, withoutClass, withWeek } from "../choices/classes";
import { ROSTER } from "../choices/files";
import { rememberedClass } from "../choices/storage";
import { SettingField } from "../form/setting-field";
import { Button } from "../widgets/button";
import { Entry } from "../widgets/entry";
import { goToSoon } from "../widgets/field-id";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { ClassList } from "./class-list";
import { Pupils } from "./pupils";
import { Remembering } from "./remembering";

/** Copies of a class have the same name, so all but the first are numbered. */
function labelsOf(classes: Class[]): string[] {
  const names = classes.map((kept) => nameOf(kept) || say("class-unnamed"));
  return names.map((name, index) => {
    const copies = names.slice(0, index).filter((earlier) => earlier === name).length;
    return copies > 0 ? `${name} (${copies + 1})` : name;
  });
}

function Classes() {
  const { store, choices, change } = useSession();
  const classes = store.classes();
  const labels = labelsOf(classes);
  const open = (kept: Class) =>
    change((old) => withClass(old, (kept.isRemembered && rememberedClass(kept.id)) || kept));
  const close = () => {
    change(withoutClass);
    goToSoon(ROSTER);
  };
  return (
    <div class="buttons classes" role="group" aria-label={say("classes")}>
      {classes.length > (choices.class ? 1 : 0) &&
        classes.map((kept, index) => (
          <button
            key={kept.id}
            type="button"
            aria-pressed={kept.id === choices.class?.id}
            onClick={() => kept.id === choices.class?.id || open(kept)}
          >
            {labels[index]}
          </button>
        ))}
      {choices.class && <Button says="new-class" look="quiet" onClick={close} />}
    </div>
  );
}

function NameAndWeek({ open }: { open: OpenClass }) {
  const { change, tryChange } = useSession();
  const weeks = [...new Set([...contentOf(open).weeks.map(({ week }) => week), open.week])];
  const isWeekPrinted = isPrinted(open, open.week);
  return (
    <div class="class-row">
      <Entry
        key={open.id}
        id="class-name"
        label={say("class-name")}
        placeholder={say("class-name")}
        text={nameOf(open)}
        onText={(name) => tryChange((old) => withEdit(old, (editor) => editor.setName(name)))}
      />
      <select
        id="class-week"
        aria-label={say("class-week")}
        value={open.week}
        onChange={({ currentTarget: { value } }) => change((old) => withWeek(old, Number(value)))}
      >
        {weeks.map((week) => (
          <option key={week} value={week}>
            {say(isPrinted(open, week) ? "week-printed" : "week-numbered", { week })}
          </option>
        ))}
      </select>
      {isWeekPrinted && (
        <Button
          says="next-week"
          values={{ week: nextWeekOf(open) }}
          onClick={() => {
            change(withNextWeek);
            document.getElementById("class-week")?.focus();
          }}
        />
      )}
    </div>
  );
}

export function Who() {
  const { choices, change } = useSession();
  const { isShown } = useRemarks();
  const [pupilsShownFor, setPupilsShownFor] = useState<string | null>(null);
  const open = choices.class;
  const showsPupils = open !== null && pupilsShownFor === open.id;
  const hasList = choices.pasted !== null || choices.spec.values[ROSTER] !== undefined;
  const openList = () => {
    change((old) => ({ ...old, pasted: "" }));
    goToSoon(ROSTER);
  };
  const closePupils = () => {
    setPupilsShownFor(null);
    document.getElementById("show-pupils")?.focus();
  };
  return (
    <section class="who" aria-labelledby="who">
      <div class="heading">
        <h2 id="who">{say("who")}</h2>
        <Classes />
      </div>
      <ClassList isOpen={!open || hasList} />
      {open && (
        <>
          <NameAndWeek open={open} />
          <div class="buttons">
            <button
              type="button"
              id="show-pupils"
              aria-expanded={showsPupils}
              onClick={() => setPupilsShownFor(showsPupils ? null : open.id)}
            >
              {say("show-pupils", { count: presentIn(open).length, away: weekIn(open, open.week)?.away?.length ?? 0 })}
            </button>
            <Button
              says={hasList ? "close-list" : "new-list"}
              look="quiet"
              onClick={hasList ? () => change(withListClosed) : openList}
            />
          </div>
          <Remembering open={open} />
          {showsPupils && <Pupils open={open} onClose={closePupils} />}
        </>
      )}
      {choices.isListAlone && isShown(ONLY) && <SettingField name={ONLY} />}
    </section>
  );
}
