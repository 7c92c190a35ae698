/** The course that opened settings may have. The form does not edit its weeks. */

import { withSpec } from "../choices/choices";
import { FieldSet, goTo } from "../widgets/field";
import { useSession } from "../widgets/session";
import { counted, wordingOf } from "../widgets/wording";

export function Course() {
  const { choices, replace } = useSession();
  const weeks = choices.spec.weeks?.length ?? 0;
  if (weeks === 0) return null;
  const hint = `It has ${counted(weeks, "week")}. Week chooses one, whose own settings win over those on this form.`;
  const remove = () => {
    replace("The course was removed.", (old) => withSpec(old, { weeks: [] }));
    goTo("scramble.round");
  };
  return (
    <FieldSet field="week" wording={{ ...wordingOf("week"), hint }}>
      <div class="buttons">
        <button type="button" onClick={remove}>
          Remove the course
        </button>
      </div>
    </FieldSet>
  );
}
