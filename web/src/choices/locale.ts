/** A first visit's choices: the paper and the language follow the browser's locale. */

import { declarations } from "../engine/library";
import { type Language, LANGUAGES } from "../words/catalogue";
import { BLANK, type Choices } from "./choices";
import { LANGUAGE_KEY, stored } from "./storage";
import { withValues } from "./values";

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

/** The language of the page itself: the one that she has chosen, or else the browser's. */
export function pageLanguage(): Language {
  const wanted = [stored(LANGUAGE_KEY), ...locales().map((locale) => locale.language)];
  return wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? "en";
}

export function firstChoices(): Choices {
  const setting = declarations().settings.find(({ key }) => key === "language");
  const builtIn = setting?.accepts.kind === "language" ? setting.accepts.words : [];
  const language = locales().find((locale) => builtIn.includes(locale.language))?.language;
  const region = locales()[0]?.maximize().region ?? "";
  return withValues(BLANK, {
    language: language === setting?.usual ? "" : language,
    "print.paper": LETTER_REGIONS.includes(region) ? "letter" : "",
  });
}
