/** What the course does this week, and where the teacher's own choices take its place. */

import { ROUND, weekOf } from "../choices/choices";
import { overCourse, withWholeCourse } from "../choices/starts";
import { Button } from "../widgets/button";
import { FieldSet } from "../widgets/field";
import { useSession } from "../widgets/session";
import { allOf, say } from "../words/catalogue";
import { wordingOf } from "../words/settings";
import { SettingField } from "./setting-field";

export function Course() {
  const { choices, replace } = useSession();
  const own = overCourse(choices).map((key) => wordingOf(key).label);
  const { weeks = [] } = choices.spec;
  // A course that starts late has empty weeks before its first lesson.
  const skipped = Math.max(
    0,
    weeks.slice(0, weekOf(choices)).findIndex(({ values }) => Object.keys(values).length > 0),
  );
  const [lesson, lessons] = [weekOf(choices) - skipped, weeks.length - skipped];
  const label = lesson > lessons ? say("course-over") : say("course-lesson", { lesson, lessons });
  return (
    <FieldSet field="week" wording={{ label }}>
      <div class="fields pairs">
        {!choices.class && <SettingField name={ROUND} hasHint={false} />}
        <SettingField name="task" />
      </div>
      {own.length > 0 && (
        <p class="note">
          {say("over-course", { labels: allOf(own) })}{" "}
          <Button
            says="whole-course"
            look="advice"
            onClick={() => replace(say("whole-course.done"), withWholeCourse)}
          />
        </p>
      )}
    </FieldSet>
  );
}
