/** The pupils of a class, with what can be done to several at a time. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asText, MOVES, ONLY, type OpenClass } from "../choices/choices";
import { contentOf, isPrinted, presentIn, type Pupil, weekIn } from "../choices/class-file";
import { withEdit } from "../choices/classes";
import { groupsOf, levelOf } from "../choices/groups";
import { givenValue, withValues } from "../choices/values";
import { Button } from "../widgets/button";
import { Entry } from "../widgets/entry";
import { Fold } from "../widgets/fold";
import { type Update, useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { GROUP_NAMES, PupilRow } from "./pupil-row";

/** More groups than this are typed, and not offered as buttons. */
const MOST_GROUP_BUTTONS = 8;

function setting(pupils: Pupil[], field: string, value: string): Update {
  return (choices) =>
    withEdit(choices, (editor) => pupils.forEach(({ number }) => editor.setPupil(number, field, value)));
}

interface SelectionProps {
  selected: Pupil[];
  onDone: () => void;
  onClose: () => void;
}

function Selection({ selected, onDone, onClose }: SelectionProps) {
  const { choices, change, replace } = useSession();
  const [typed, setTyped] = useState("");
  const groups = groupsOf(choices);
  let unused = 1;
  while (groups.includes(say("group-numbered", { number: unused }))) unused++;
  const newGroup = typed.trim() || say("group-numbered", { number: unused });

  const [disabled, count] = [selected.length === 0, selected.length];
  const putIn = (group: string) => {
    change(setting(selected, "group", group));
    setTyped("");
    onDone();
  };
  const printThese = () => {
    change((old) => withValues(old, { [ONLY]: selected.map(({ name }) => name) }));
    onClose();
  };
  const remove = () => {
    replace(say("remove-pupils.done", { count }), setting(selected, "left", "true"));
    onDone();
  };
  return (
    <>
      <div class="buttons">
        <span role="status">{say("selected", { count })}</span>
        {groups.slice(0, MOST_GROUP_BUTTONS).map((group) => (
          <Button key={group} says="put-in-group" values={{ group }} disabled={disabled} onClick={() => putIn(group)} />
        ))}
        <span class="new-group">
          <input
            type="text"
            dir="auto"
            aria-label={say("new-group")}
            placeholder={say("new-group")}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Button
            says="put-in-new-group"
            values={{ group: newGroup }}
            disabled={disabled}
            onClick={() => putIn(newGroup)}
          />
        </span>
        <Button says="print-these" look="quiet" disabled={disabled} onClick={printThese} />
        <Button says="remove-pupils" look="quiet" disabled={disabled} onClick={remove} />
        <Button says="close-pupils" onClick={onClose} />
      </div>
      <datalist id={GROUP_NAMES}>
        {groups.map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
    </>
  );
}

function Leavers({ pupils }: { pupils: Pupil[] }) {
  const { change } = useSession();
  return (
    <Fold title={say("leavers")} aside={String(pupils.length)}>
      <ul class="passed wide">
        {pupils.map((pupil) => (
          <li key={pupil.number}>
            <span>{pupil.name}</span>
            <Button
              says="bring-pupil-back"
              values={{ name: pupil.name }}
              look="quiet"
              onClick={() => change(setting([pupil], "left", "false"))}
            />
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function Pupils({ open, onClose }: { open: OpenClass; onClose: () => void }) {
  const { choices, tryChange } = useSession();
  const everyones = useRemarks().inEffect(MOVES) ?? asText(givenValue(choices, MOVES));
  const [numbers, setNumbers] = useState<number[]>([]);
  const lastClicked = useRef(0);
  const all = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => all.current?.focus(), []);

  const pupils = presentIn(open);
  const leavers = contentOf(open).pupils.filter((pupil) => pupil.left);
  const selected = pupils.filter(({ number }) => numbers.includes(number));
  const select = (index: number, isRange: boolean) => {
    const from = isRange ? lastClicked.current : index;
    const range = pupils.slice(Math.min(from, index), Math.max(from, index) + 1).map(({ number }) => number);
    const isOn = !numbers.includes(pupils[index]?.number ?? 0);
    setNumbers(isOn ? [...numbers, ...range] : numbers.filter((number) => !range.includes(number)));
    lastClicked.current = index;
  };
  const deselect = () => {
    setNumbers([]);
    all.current?.focus({ preventScroll: true });
  };
  return (
    <section class="pupils pane" aria-labelledby="pupils" onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <h2 id="pupils">{say("pupils")}</h2>
      <p class="hint">{isPrinted(open, open.week) ? say("pupils.printed", { week: open.week }) : say("pupils.hint")}</p>
      <div class="selection">
        <Selection selected={selected} onDone={deselect} onClose={onClose} />
        <div class="headings">
          <input
            ref={all}
            type="checkbox"
            aria-label={say("select-all")}
            checked={selected.length > 0 && selected.length === pupils.length}
            onChange={({ currentTarget: { checked } }) => setNumbers(checked ? pupils.map(({ number }) => number) : [])}
          />
          {["name", "group", "level", "language", "large-print", "away"].map((column) => (
            <span key={column} aria-hidden="true">
              {say(`pupil-${column}`)}
            </span>
          ))}
        </div>
      </div>
      <ol>
        {pupils.map((pupil, index) => (
          <PupilRow
            key={pupil.number}
            pupil={pupil}
            week={open.week}
            isAway={weekIn(open, open.week)?.away?.includes(pupil.number) ?? false}
            usualLevel={asText(levelOf(choices, pupil.group ?? "")) || everyones}
            isSelected={numbers.includes(pupil.number)}
            onSelect={(isRange) => select(index, isRange)}
          />
        ))}
      </ol>
      <div class="newcomer">
        <Entry
          id="add-pupil"
          label={say("add-pupil")}
          placeholder={say("add-pupil")}
          text=""
          onText={(name) => tryChange((old) => withEdit(old, (editor) => editor.addPupil(name)))}
        />
      </div>
      {leavers.length > 0 && <Leavers pupils={leavers} />}
    </section>
  );
}
