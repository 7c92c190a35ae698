/** Keeping the settings: in the address, so that each tab has its own, and in storage for the next visit. */

import { refusalOf } from "../engine/library";
import type { Problem } from "../engine/protocol";
import { type Choices, withSpec } from "./choices";
import { withClass } from "./classes";
import { fromFragment, type Opened, toFragment } from "./link";
import { firstChoices } from "./locale";
import { LAST_CLASS_KEY, OLD_SETTINGS_KEY, rememberedClass, SETTINGS_KEY, store, stored } from "./storage";
import { seeded } from "./values";

/** Browsers limit how often the address may change, and lift the limit within this time. */
export const RATION_MS = 30_000;

export interface Recalled extends Opened {
  /** Why the class that was open last is not. */
  problem: Problem | null;
}

/** A tab's history has the id of its class. A link has no history, and so opens no class. */
function lastClassId(): string | null {
  const id: unknown = location.hash ? history.state : stored(LAST_CLASS_KEY);
  return typeof id === "string" ? id : null;
}

export function recall(): Recalled {
  const old = stored(OLD_SETTINGS_KEY);
  const fragment = location.hash.slice(1) || (stored(SETTINGS_KEY) ?? old);
  const opened = fragment ? fromFragment(fragment) : { choices: firstChoices(), unread: [] };
  let choices = seeded(opened.choices);
  if (old && choices.spec.groups.length === 0)
    choices = withSpec(choices, { groups: fromFragment(old).choices.spec.groups });
  const kept = rememberedClass(lastClassId() ?? "");
  const problem = kept && refusalOf(() => (choices = withClass(choices, kept)));
  return { ...opened, choices, problem };
}

export function linkTo(choices: Choices): string {
  return new URL(`#${toFragment(choices)}`, location.href).href;
}

/** Merely opening a link leaves what is stored alone. Returns false if storage has failed. */
export function keep(choices: Choices, isStored: boolean): boolean {
  const [link, id] = [linkTo(choices), choices.class?.isRemembered ? choices.class.id : null];
  try {
    if (link !== location.href || history.state !== id) history.replaceState(id, "", link);
  } catch (cause) {
    // It is rate-limited, and a later try makes up for it.
    console.warn(cause);
  }
  return !isStored || (store(SETTINGS_KEY, toFragment(choices)) && store(LAST_CLASS_KEY, id));
}
