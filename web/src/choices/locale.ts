/** A first visit's choices: the paper and the language follow the browser's locale. */

import type { Declarations } from "../engine/protocol";
import { BLANK, type Choices, withValues } from "./choices";
import { FIRST_START } from "./starts";

/** Where Unicode's locale data gives US Letter as the usual paper. */
const LETTER_REGIONS = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

function locales(): Intl.Locale[] {
  return navigator.languages.flatMap((tag) => {
    try {
      return [new Intl.Locale(tag)];
    } catch {
      return [];
    }
  });
}

export function firstChoices({ settings }: Declarations): Choices {
  const setting = settings.find(({ key }) => key === "language");
  const builtIn = setting?.accepts.kind === "language" ? setting.accepts.words : [];
  const language = locales().find((locale) => builtIn.includes(locale.language))?.language;
  const region = locales()[0]?.maximize().region ?? "";
  return withValues(
    { ...BLANK, start: FIRST_START },
    {
      language: language === setting?.usual ? "" : language,
      "print.paper": LETTER_REGIONS.includes(region) ? "letter" : "",
    },
  );
}
