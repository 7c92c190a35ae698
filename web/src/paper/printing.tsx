/** The main button, and how to print what it gives. */

import { asText, type Choices, hasSheets } from "../choices/choices";
import { givenValue } from "../choices/values";
import type { Work } from "../engine/use-work";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { OutputButtons } from "./buttons";
import { MOST_PRINTED_PAGES, PRINTS_TRUE_SIZE } from "./print";
import type { Run } from "./run";
import type { Outputs } from "./use-outputs";

function adviceOn(choices: Choices, isTooLong: boolean): string {
  if (choices.document === "slides") return say("advice-slides");
  if (choices.document === "booklet" && givenValue(choices, "print.unfolded") !== "true") {
    return say("advice-booklet", { edge: asText(givenValue(choices, "print.flip")) });
  }
  if (isTooLong) return say("too-many-to-print", { most: MOST_PRINTED_PAGES });
  return say(PRINTS_TRUE_SIZE ? "advice-print" : "advice-download");
}

export function Printing({ work, outputs }: { work: Work<Run>; outputs: Outputs }) {
  const { choices } = useSession();
  const pages = work.last?.result.player ?? [];
  const sheets = pages.some((page) => page.isKey) ? "both" : "sheets";
  const isTooLong = pages.length > MOST_PRINTED_PAGES;
  return (
    <section class="printing" aria-label={say("printing")}>
      <div class="buttons">
        <OutputButtons
          outputs={outputs}
          file="player"
          what={hasSheets(choices) ? sheets : choices.document}
          main={PRINTS_TRUE_SIZE && !isTooLong && choices.document !== "slides" ? "print" : "download"}
        />
      </div>
      <p class="hint">{adviceOn(choices, isTooLong)}</p>
    </section>
  );
}
