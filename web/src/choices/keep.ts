/** Keeping the settings: in the address, so that each tab has its own, and in storage for the next visit. */

import type { Declarations } from "../engine/protocol";
import { type Choices, seeded } from "./choices";
import { fromFragment, type Opened, toFragment } from "./link";
import { firstChoices } from "./locale";

const STORAGE_KEY = "shiftgrid.settings";

/** Browsers limit how often the address may change, and lift the limit within this time. */
export const RATION_MS = 30_000;

function stored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    // The browser forbids storage, and the address still has the settings.
    return null;
  }
}

export function recall(declarations: Declarations): Opened {
  const fragment = location.hash.slice(1) || stored();
  const opened = fragment ? fromFragment(fragment, declarations) : { choices: firstChoices(declarations), unread: [] };
  return { ...opened, choices: seeded(opened.choices, declarations.seeds) };
}

export function linkTo(choices: Choices, declarations: Declarations): string {
  return new URL(`#${toFragment(choices, declarations)}`, location.href).href;
}

/** Merely opening a link leaves what is stored alone. */
export function keep(choices: Choices, declarations: Declarations, isStored: boolean): void {
  const link = linkTo(choices, declarations);
  const places = [
    () => link !== location.href && history.replaceState(null, "", link),
    () => isStored && localStorage.setItem(STORAGE_KEY, toFragment(choices, declarations)),
  ];
  for (const write of places) {
    try {
      write();
    } catch (cause) {
      // Either may be forbidden or rate-limited. The other, or a later try, makes up for it.
      console.warn(cause);
    }
  }
}
