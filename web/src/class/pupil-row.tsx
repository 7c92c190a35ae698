/** One pupil of the class, to edit. */

import type { Pupil } from "../choices/class-file";
import { withEdit } from "../choices/classes";
import { declarations } from "../engine/library";
import { Entry } from "../widgets/entry";
import { useSession } from "../widgets/session";
import { ownNameOf, say } from "../words/catalogue";

export const GROUP_NAMES = "group-names";

function languages(): string[] {
  return declarations().settings.flatMap(({ accepts }) => (accepts.kind === "language" ? accepts.words : []));
}

interface Props {
  pupil: Pupil;
  week: number;
  isAway: boolean;
  /** The level that they have if they have none of their own. */
  usualLevel: string;
  isSelected: boolean;
  /** With Shift, the pupils since the last one go with them. */
  onSelect: (isRange: boolean) => void;
}

export function PupilRow({ pupil, week, isAway, usualLevel, isSelected, onSelect }: Props) {
  const { change, tryChange } = useSession();
  const { number, name } = pupil;
  const set = (field: string, value: string) =>
    tryChange((old) => withEdit(old, (editor) => editor.setPupil(number, field, value)));
  const entry = (field: "name" | "group" | "level", placeholder?: string) => (
    <Entry
      id={`pupil-${number}-${field}`}
      label={say(`pupil-${field}.of`, { name })}
      text={pupil[field] ?? ""}
      placeholder={placeholder}
      list={field === "group" ? GROUP_NAMES : undefined}
      onText={(text) => set(field, text)}
    />
  );
  const tick = (says: string, isOn: boolean, onChange: (isOn: boolean) => void) => (
    <label>
      <input
        type="checkbox"
        aria-label={say(`${says}.of`, { name })}
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{say(says)}</span>
    </label>
  );
  return (
    <li data-pupil={number}>
      <input
        type="checkbox"
        aria-label={say("select-pupil", { name })}
        checked={isSelected}
        onClick={(event) => onSelect(event.shiftKey)}
      />
      {entry("name")}
      {entry("group", say("pupil-group.none"))}
      {entry("level", usualLevel)}
      <select
        aria-label={say("pupil-language.of", { name })}
        value={pupil.language ?? ""}
        onChange={(event) => set("language", event.currentTarget.value)}
      >
        {[...new Set(["", ...languages(), pupil.language ?? ""])].map((tag) => (
          <option key={tag} value={tag}>
            {tag ? ownNameOf(tag) : say("pupil-language.none")}
          </option>
        ))}
      </select>
      {tick("pupil-large-print", pupil.large_print, (isOn) => set("large_print", String(isOn)))}
      {tick("pupil-away", isAway, (isOn) =>
        change((old) => withEdit(old, (editor) => editor.setAway(week, number, isOn))),
      )}
    </li>
  );
}
