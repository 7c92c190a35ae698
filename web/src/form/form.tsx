/** Which settings stand where: a handful in view, and the rest in folds. */

import type { ComponentChildren } from "preact";
import { asText, MOVES } from "../choices/choices";
import { FONTS, missing, ROSTER, TEMPLATES } from "../choices/files";
import { startOf } from "../choices/starts";
import type { Summary } from "../engine/protocol";
import type { Work } from "../engine/use-work";
import { Fold } from "../widgets/fold";
import { useRemarks, useSession } from "../widgets/session";
import { counted, hasWording } from "../widgets/wording";
import { BuiltInWording } from "./built-in-wording";
import { Course } from "./course";
import { OwnPuzzles } from "./own-puzzles";
import { Photo } from "./photo";
import { SettingField } from "./setting-field";

const TARGET = "target";
const COUNT = "scramble.count";
const COUNT_OF_A_KIT = "Besides a first one, which is fixed.";
const COUNT_OF_LADDERS = "Sheets, each with its own ladder.";
const MOVES_OF_A_LADDER = "One for each puzzle on a sheet, as in 1,2,2,3.";
const MOVES_OF_A_CLASS = "2 is gentle and 6 is hard, and 1,2,3 is a ladder. A group or a pupil can have others below.";

interface FoldProps {
  title: string;
  names: string[];
  /** It opens once any of its settings has a value. */
  showsValues?: boolean;
  children?: ComponentChildren;
}

function SettingsFold({ title, names, showsValues, children }: FoldProps) {
  const { choices } = useSession();
  const { problem, notes } = useRemarks();
  const isInside = (field: string | null | undefined) => names.includes(field ?? "");
  const needsFile = (name: string) => [FONTS, TEMPLATES].includes(name) && missing(choices, name).length > 0;
  const isWanted =
    (showsValues === true && names.some((name) => choices.spec.values[name])) ||
    isInside(problem?.field) ||
    names.some((name) => needsFile(name) || choices.leftBehind.includes(name));
  const noted = notes.filter((note) => isInside(note.field)).length;
  return (
    <Fold title={title} aside={noted > 0 ? counted(noted, "note") : undefined} isWanted={isWanted}>
      {names.map((name) => (
        <SettingField key={name} name={name} />
      ))}
      {children}
    </Fold>
  );
}

interface Props {
  work: Work<Summary>;
  classList: ComponentChildren;
  /** The button that downloads the run's record. */
  record: ComponentChildren;
}

export function Form({ work, classList, record }: Props) {
  const { choices, declarations } = useSession();
  const others = declarations.settings.map(({ key }) => key).filter((key) => !hasWording(key));
  const { values, puzzles } = choices.spec;
  const { job, hasPicture, hasWords } = startOf(choices);
  const shown = work.last;
  const { problem, notes } = useRemarks();
  const isLadder = values["scramble.ladder"] === "true" && job !== "booklet";
  const hasClass = Boolean(values[ROSTER]) && job !== "booklet";
  const isOneLevel = !isLadder && /^[\w-]*$/.test(asText(values[MOVES]));
  const dealt = shown?.result.puzzles.filter((puzzle) => puzzle.number > puzzles.length).length;
  const hasOwnRemark = [problem, ...notes].some((remark) => remark?.field?.startsWith("puzzle"));
  const equipment = <SettingsFold title="Parts and sets" names={["print.parts", "print.sets"]} showsValues />;
  return (
    <>
      {hasPicture && <Photo work={work} />}
      <section aria-labelledby="puzzles">
        <h2 id="puzzles">Puzzles</h2>
        {hasWords && (
          <div class="fields">
            <SettingField name={TARGET} />
          </div>
        )}
        <div class="fields pairs">
          <SettingField name={MOVES} hint={isLadder ? MOVES_OF_A_LADDER : hasClass ? MOVES_OF_A_CLASS : undefined} />
          {(!hasClass || values[COUNT] || problem?.field === COUNT) && (
            <SettingField
              name={COUNT}
              hint={isLadder ? COUNT_OF_LADDERS : job === "kit" ? COUNT_OF_A_KIT : undefined}
              placeholder={isOneLevel ? dealt?.toString() : undefined}
            />
          )}
        </div>
        <div class="fields pairs">
          <SettingField name="rows" />
          <SettingField name="columns" />
          <SettingField name="task" />
          <SettingField name="lesson" />
        </div>
        <Course />
        <SettingsFold
          title="Ladders, weeks and goals"
          names={["scramble.ladder", "scramble.round", "print.goal"]}
          showsValues
        />
        {job === "kit" && equipment}
      </section>
      {classList}
      <section aria-labelledby="pages">
        <h2 id="pages">Pages</h2>
        <div class="fields pairs">
          <SettingField name="title" placeholder={shown?.result.title} />
          <SettingField name="subtitle" />
          <SettingField name="language" />
          <SettingField name="print.paper" />
          <SettingField name="print.per-page" />
          <SettingField name="log.style" />
          <SettingField name="print.large" />
          <SettingField name="print.simple" />
          {!hasPicture && <Photo work={work} />}
        </div>
      </section>
      <section aria-labelledby="more">
        <h2 id="more">More settings</h2>
        <SettingsFold
          title="Boards and cards"
          names={["labels", ...(hasWords ? [] : [TARGET]), "starter", "example", "print.card", "print.landscape"]}
        />
        <Fold
          title="Your own puzzles"
          aside={puzzles.length > 0 ? counted(puzzles.length, "puzzle") : undefined}
          isWanted={hasOwnRemark}
        >
          <OwnPuzzles />
        </Fold>
        {job !== "kit" && equipment}
        <SettingsFold
          title="Log and printing"
          names={["log.rows", "print.order", "print.stack", "print.duplex", "print.unfolded", "print.flip"]}
        />
        <SettingsFold title="Answer key" names={["key.style", "key.method", "key.hints", "key.place"]} />
        <SettingsFold title="Printing again" names={["print.only", "class"]} showsValues />
        <SettingsFold title="Fonts and wording" names={[FONTS, TEMPLATES]}>
          <BuiltInWording />
        </SettingsFold>
        <SettingsFold title="Seed and repeats" names={["scramble.seed", ...others, "format"]}>
          <div class="buttons">{record}</div>
        </SettingsFold>
      </section>
    </>
  );
}
