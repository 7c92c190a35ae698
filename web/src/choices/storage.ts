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
/** Before the id of a class, whose class file is the value. */
const CLASS_KEY = "shiftgrid.class.";

/** A browser may forbid storage, and then nothing is in it. */
function reading<T>(read: (storage: Storage) => T): T | null {
  try {
    return read(localStorage);
  } catch {
    return null;
  }
}

export function stored(key: string): string | null {
  return reading((storage) => storage.getItem(key));
}

/** Null removes the key. Returns false if storage is forbidden or full. */
export function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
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
  const keys = reading((storage) => Object.keys(storage))?.filter((key) => key.startsWith(CLASS_KEY)) ?? [];
  const all = keys.sort().flatMap((key) => rememberedClass(key.slice(CLASS_KEY.length)) ?? []);
  return all.map((kept) => known.find(({ id, text }) => id === kept.id && text === kept.text) ?? kept);
}
