/** How hard the puzzles are, for everyone and for each group. */

import { asText, MOVES } from "../choices/choices";
import { groupsOf, levelOf, withLevel } from "../choices/groups";
import { givenValue } from "../choices/values";
import { declarations } from "../engine/library";
import { FieldSet, TextField } from "../widgets/field";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { wordingOf } from "../words/settings";
import { SettingField } from "./setting-field";

/** More groups than this suggest that the wrong column was chosen. */
const MOST_GROUPS = 60;

function Groups() {
  const { choices, change } = useSession();
  const everyones = useRemarks().inEffect(MOVES) ?? asText(givenValue(choices, MOVES));
  return (
    <FieldSet field="groups" wording={wordingOf("groups")}>
      <div class="fields groups">
        {groupsOf(choices)
          .slice(0, MOST_GROUPS)
          .map((name) => (
            <TextField
              key={name}
              field={`groups.${name}`}
              wording={{ label: name }}
              text={asText(levelOf(choices, name))}
              placeholder={everyones}
              onText={(text) => change((old) => withLevel(old, name, text))}
            />
          ))}
      </div>
    </FieldSet>
  );
}

export function Level() {
  const { isShown } = useRemarks();
  const settings = declarations().settings.filter(({ key, section }) => section === "level" && isShown(key));
  if (settings.length === 0) return null;
  return (
    <section class="level" aria-labelledby="how-hard">
      <h2 id="how-hard">{say("how-hard")}</h2>
      <div class="fields">
        {settings.map(({ key }) => (
          <SettingField key={key} name={key} />
        ))}
        {isShown("groups") && <Groups />}
      </div>
    </section>
  );
}
