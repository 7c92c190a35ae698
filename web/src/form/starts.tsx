/** Choosing what to make, and the choices that go with any of it. */

import { asText, hasSheets, TARGET } from "../choices/choices";
import { EXAMPLE_PICTURE, PICTURE, withFile, withoutFiles } from "../choices/files";
import { startOf, STARTS, withStart } from "../choices/starts";
import { givenValue, withValues } from "../choices/values";
import type { Work } from "../engine/use-work";
import { useRemarks, useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { say } from "../words/catalogue";
import { Course } from "./course";
import { Photo } from "./photo";
import { SettingField } from "./setting-field";
import { StartPicture } from "./start-pictures";

const PER_PAGE = "print.per-page";

/** A card shows one thing, so a picture, shapes and words rule each other out. */
function Extras() {
  const { choices, change, replace } = useSession();
  const { isShown } = useRemarks();
  const given = (key: string) => asText(givenValue(choices, key));
  const set = (key: string, text: string) => change((old) => withValues(old, { [key]: text }));
  const cards = { picture: given(PICTURE) !== "", shapes: given("labels") === "shapes", words: choices.hasWords };
  const cardTick = (name: keyof typeof cards, onChange: (isOn: boolean) => void) => (
    <Tick
      label={say(`extra-${name}`)}
      isOn={cards[name]}
      isFixed={!cards[name] && Object.values(cards).includes(true)}
      onChange={onChange}
    />
  );
  const hasSlips = hasSheets(choices) && isShown(PER_PAGE);
  return (
    <div class="extras">
      {cardTick("picture", (isOn) =>
        isOn
          ? change((old) => withFile(old, PICTURE, EXAMPLE_PICTURE))
          : replace(say("extra-picture.off"), (old) => withoutFiles(old, PICTURE)),
      )}
      {cardTick("shapes", (isOn) => set("labels", isOn ? "shapes" : ""))}
      {cardTick("words", (isOn) =>
        isOn
          ? change((old) => withValues({ ...old, hasWords: true }, {}))
          : replace(say("extra-words.off"), (old) => withValues({ ...old, hasWords: false }, { [TARGET]: "" })),
      )}
      {isShown("print.large") && <SettingField name="print.large" />}
      {hasSlips && (
        <Tick
          label={say("extra-slips")}
          isOn={Number(given(PER_PAGE)) > 1}
          onChange={(isOn) => set(PER_PAGE, isOn ? "4" : "")}
        />
      )}
    </div>
  );
}

export function Starts({ work }: { work: Work<unknown> }) {
  const { choices, change } = useSession();
  const chosen = startOf(choices);
  return (
    <section aria-labelledby="what">
      <h2 id="what">
        {say("what")}{" "}
        <span id="start-about" class="aside">
          {say(`start-${chosen}.about`)}
        </span>
      </h2>
      <div class="tiles" role="radiogroup" aria-label={say("what")} aria-describedby="start-about">
        {STARTS.map((start) => (
          <label key={start}>
            <input
              type="radio"
              name="start"
              value={start}
              checked={start === chosen}
              onChange={() => change((old) => withStart(old, start))}
            />
            <StartPicture id={start} />
            {say(`start-${start}`)}
          </label>
        ))}
      </div>
      <Extras />
      <div class="fields">
        {choices.isCourse && <Course />}
        {choices.hasWords && <SettingField name={TARGET} />}
        {(Boolean(choices.spec.values[PICTURE]) || choices.leftBehind.includes(PICTURE)) && <Photo work={work} />}
      </div>
    </section>
  );
}
