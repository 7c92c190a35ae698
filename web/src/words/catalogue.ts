/** The page's own words, from `messages/`, in the teacher's language. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import de from "../../../messages/de/page.ftl";
import en from "../../../messages/en/page.ftl";
import es from "../../../messages/es/page.ftl";
import fr from "../../../messages/fr/page.ftl";
import pt from "../../../messages/pt/page.ftl";

const CATALOGUES = { en, es, fr, de, pt };

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

export type Arguments = Record<string, string | number>;

let current: { language: Language; bundle: FluentBundle } | undefined;

export function speak(language: Language): void {
  const bundle = new FluentBundle(language, { useIsolating: false, transform: (text) => text.replaceAll("\n", " ") });
  bundle.addResource(new FluentResource(CATALOGUES[language]));
  current = { language, bundle };
  document.documentElement.lang = language;
}

export function language(): Language {
  return current?.language ?? "en";
}

/** `id` may end in a dot and an attribute. */
export function sayIfKnown(id: string, values?: Arguments): string | undefined {
  const [name = "", attribute] = id.split(".");
  const message = current?.bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  return pattern ? current?.bundle.formatPattern(pattern, values) : undefined;
}

export function say(id: string, values?: Arguments): string {
  const text = sayIfKnown(id, values);
  if (text === undefined) console.error(`the catalogue has no message ${id}`);
  return text ?? id;
}

/** "a, b and c". */
export function allOf(items: string[]): string {
  return new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);
}

/** What a language calls itself. */
export function ownNameOf(tag: string): string {
  try {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
  } catch {
    // A catalogue's file, or a cell of a class list, may have any name.
    return tag;
  }
}
