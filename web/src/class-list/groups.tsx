/** A level for each group. One that is left empty has everyone's. */

import { asText, type Choices, hasGroupLevels, withSpec } from "../choices/choices";
import { everyonesLevel } from "../choices/order";
import type { Reading } from "../engine/protocol";
import { FieldSet, TextField } from "../widgets/field";
import { useRemarks, useSession } from "../widgets/session";
import { wordingOf } from "../widgets/wording";
import { groupsIn, withAllGroups } from "./levels";

export function Groups({ reading }: { reading: Reading | null }) {
  const { choices, declarations, change, replace } = useSession();
  const levels = new Map(choices.spec.groups);
  const field = useRemarks().problem?.field;
  // Groups from another class list are hidden, unless one has an error.
  const others = [...levels.keys()].filter((name) => !reading || field === `groups.${name}`);
  const names = [...new Set([...groupsIn(reading), ...others])];
  if (names.length === 0 && levels.size === 0) return null;

  const setLevel = (name: string, text: string) =>
    change((old) => {
      const listed = reading ? withAllGroups(old, reading) : old;
      return withSpec(listed, { groups: [...new Map(listed.spec.groups).set(name, text)] });
    });
  const cleared = (old: Choices) => withSpec({ ...old, areGroupsPrivate: false }, { groups: [] });
  const isAnySet = hasGroupLevels(choices);
  return (
    <FieldSet field="groups" wording={wordingOf("groups")}>
      <div class="fields thirds">
        {names.map((name) => (
          <TextField
            key={name}
            field={`groups.${name}`}
            wording={{ label: name }}
            text={asText(levels.get(name))}
            placeholder={isAnySet && !levels.has(name) ? "?" : asText(everyonesLevel(choices, declarations))}
            onText={(text) => setLevel(name, text)}
          />
        ))}
      </div>
      {levels.size > 0 && (
        <div class="buttons">
          <button type="button" class="quiet" onClick={() => replace("The groups have no levels now.", cleared)}>
            Clear the levels
          </button>
        </div>
      )}
    </FieldSet>
  );
}
