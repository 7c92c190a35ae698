/** The browser's storage. Users keep what is in it, so its keys and their forms are permanent. */

import type { Class } from "./choices";

/** The last settings, as the fragment of a link. */
export const SETTINGS_KEY = "shiftgrid.choices";
/** Where the first release kept them, with the groups' levels. It is read and removed, and never written. */
export const OLD_SETTINGS_KEY = "shiftgrid.settings";
/** The language of the page itself, if she has chosen one. */
export const LANGUAGE_KEY = "shiftgrid.language";
/** The id of the remembered class that was open last. */
export const LAST_CLASS_KEY = "shiftgrid.last-class";
/** In the tab's own storage: the puzzles with no names that were printed or downloaded. */
export const EXPORTED_KEY = "shiftgrid.exported";
/** Before the id of a class, whose class file is the value. */
const CLASS_KEY = "shiftgrid.class.";

/** A browser may forbid storage, and then nothing is in it. It may also be full. */
function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export function stored(key: string): string | null {
  return attempt(() => localStorage.getItem(key));
}

/** Null removes the key. Returns false if storage is forbidden or full. */
export function store(key: string, text: string | null): boolean {
  return attempt(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text))) !== null;
}

export function storedInTab(key: string): string | null {
  return attempt(() => sessionStorage.getItem(key));
}

/** It lasts until the tab is closed. */
export function storeInTab(key: string, text: string): void {
  attempt(() => sessionStorage.setItem(key, text));
}

export function classKey(id: string): string {
  return CLASS_KEY + id;
}

export function rememberedClass(id: string): Class | null {
  const text = stored(classKey(id));
  return text === null ? null : { id, text, isRemembered: true, saved: null };
}

/** Those of `known` that are unchanged are given back, so that they need not be parsed again. */
export function rememberedClasses(known: Class[]): Class[] {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(CLASS_KEY)) ?? [];
  const all = keys.sort().flatMap((key) => rememberedClass(key.slice(CLASS_KEY.length)) ?? []);
  return all.map((kept) => known.find(({ id, text }) => id === kept.id && text === kept.text) ?? kept);
}
