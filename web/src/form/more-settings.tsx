/** The settings below the first screen, in a fold for each of the library's sections. */

import type { ComponentChildren } from "preact";
import { type Choices, ROUND, TARGET } from "../choices/choices";
import { missing, namesFiles } from "../choices/files";
import { declarations } from "../engine/library";
import type { Setting } from "../engine/protocol";
import { Fold } from "../widgets/fold";
import { useRemarks, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { BuiltInWording } from "./built-in-wording";
import { OwnPuzzles } from "./own-puzzles";
import { Sharing } from "./saving";
import { SettingField } from "./setting-field";

/** The sections that the first screen does not have, in their order. The first two start open. */
const FOLDS = ["puzzles", "pages", "equipment", "boards", "printing", "key", "wording", "seed"];
const OPEN_FOLDS = 2;

/** The settings that a starting point brings up to the first screen. */
function broughtUp({ isCourse, hasWords }: Choices): string[] {
  return [...(isCourse ? [ROUND, "task"] : []), ...(hasWords ? [TARGET] : [])];
}

interface Props {
  /** The one that the pages have. */
  title: string | undefined;
  /** The button that downloads the run's record. */
  children: ComponentChildren;
}

export function MoreSettings({ title, children }: Props) {
  const { choices } = useSession();
  const { problem, notes, isShown } = useRemarks();
  const shown = declarations().settings.filter(({ key }) => isShown(key) && !broughtUp(choices).includes(key));
  const needsFile = (setting: Setting) =>
    namesFiles(setting) && (missing(choices, setting.key).length > 0 || choices.leftBehind.includes(setting.key));
  const additions: Partial<Record<string, ComponentChildren>> = {
    boards: isShown("puzzle") && <OwnPuzzles />,
    wording: <BuiltInWording />,
    seed: <div class="buttons wide">{children}</div>,
  };
  return (
    <section aria-labelledby="more">
      <h2 id="more">{say("more-settings")}</h2>
      {FOLDS.map((section, index) => {
        const settings = shown.filter((setting) => setting.section === section);
        const isInside = (field: string | null | undefined) =>
          settings.some(({ key }) => key === field) || (section === "boards" && field?.startsWith("puzzle") === true);
        const count = notes.filter((note) => isInside(note.field)).length;
        return (
          settings.length > 0 && (
            <Fold
              key={section}
              title={say(`section-${section}`)}
              aside={count > 0 ? say("count-notes", { count }) : undefined}
              isWanted={index < OPEN_FOLDS || isInside(problem?.field) || settings.some(needsFile)}
            >
              {settings.map(({ key }) => (
                <SettingField key={key} name={key} placeholder={key === "title" ? title : undefined} />
              ))}
              {additions[section]}
            </Fold>
          )
        );
      })}
      <Sharing />
    </section>
  );
}
