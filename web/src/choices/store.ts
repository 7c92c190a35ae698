/**
 * Holds the choices, and keeps a remembered class in step with the browser's storage.
 *
 * Each change is made to the class as it is stored at that moment, and is stored at once. So two tabs take turns, and
 * neither writes over the other's work.
 */

import type { Summary } from "../engine/protocol";
import { say } from "../words/catalogue";
import type { Choices, Class } from "./choices";
import { compact, nameOf } from "./class-file";
import { newId, withListClosed, withOnlyPresent, withoutClass, withSettingsWritten, withWeek } from "./classes";
import { withListRead } from "./list";
import { classKey, OLD_SETTINGS_KEY, rememberedClasses, store, stored } from "./storage";

/** Why a class is not remembered, although she asked for that. */
type StorageFault = "failed" | "forgotten" | "conflict";

export class Store {
  remembered = rememberedClasses([]);
  /** By the id of the class. */
  readonly faults = new Map<string, StorageFault>();
  /** Each class as this tab last saw it in storage, by its id. */
  private readonly seen = new Map<string, string | null>();

  constructor(public choices: Choices) {
    this.noteIfStored(choices.class);
    this.set(withSettingsWritten(choices));
  }

  /** All of them, in the order of their names. */
  classes(): Class[] {
    const { class: open, unremembered } = this.choices;
    const all = [...this.remembered.filter(({ id }) => id !== open?.id), ...unremembered, ...(open ? [open] : [])];
    return all.sort(
      (one, other) =>
        nameOf(one).localeCompare(nameOf(other), undefined, { numeric: true }) || one.id.localeCompare(other.id),
    );
  }

  /** If the library refuses the change, this throws and nothing changes. */
  change(update: (choices: Choices) => Choices): void {
    this.refresh();
    const before = this.choices;
    const updated = update(before);
    this.noteIfStored(updated.class);
    const next = withSettingsWritten(withOnlyPresent(before, withListRead(before, updated, this.unusedName())));
    const isSameRun = next.spec === before.spec && next.class?.text === before.class?.text;
    this.set(next.class && !isSameRun ? { ...next, class: { ...next.class, ordered: next.class.text } } : next);
  }

  /** Also for undoing. */
  set(choices: Choices): void {
    const open = choices.class;
    this.choices = choices;
    if (open?.isRemembered) {
      const [key, seen] = [classKey(open.id), this.seen.get(open.id) ?? null];
      if (stored(key) !== seen) this.detach("conflict");
      else if (seen !== open.text && !store(key, open.text)) this.detach("failed");
      else this.seen.set(open.id, open.text);
      // The class has the levels that were kept there.
      if (this.choices.class?.isRemembered) store(OLD_SETTINGS_KEY, null);
    }
    this.remembered = rememberedClasses(this.remembered);
  }

  /** Takes up what another tab has done to the open class. Returns whether it has done anything. */
  refresh(): boolean {
    this.remembered = rememberedClasses(this.remembered);
    const open = this.choices.class;
    const text = open && stored(classKey(open.id));
    if (!open?.isRemembered || text === this.seen.get(open.id)) return false;
    this.seen.set(open.id, text);
    if (text === null) this.detach("forgotten");
    else this.choices = withWeek({ ...this.choices, class: { ...open, text, ordered: text } }, open.week);
    return true;
  }

  /** Puts a run into the class file, before its pages are handed over. Returns false if the file has changed since. */
  record({ classUpdate }: Summary, ordered: string | undefined): boolean {
    this.refresh();
    const open = this.choices.class;
    if (open?.ordered !== ordered) return false;
    if (open && classUpdate !== null) {
      // From now on, a slip of the finger in the box would take a pupil out of the class.
      const closed = this.choices.pasted === null ? this.choices : withListClosed(this.choices);
      this.set({ ...closed, class: { ...open, text: compact(classUpdate), written: closed.spec } });
    }
    return true;
  }

  /** The class that gives way stays among the others until the page is closed. */
  rememberInPlaceOf(other: Class): void {
    const { class: open, unremembered } = this.choices;
    const copy = { ...other, id: newId(), isRemembered: false, saved: other.text };
    this.seen.set(other.id, other.text);
    this.set({
      ...this.choices,
      class: open && { ...open, id: other.id, isRemembered: true },
      unremembered: [...unremembered, copy],
    });
  }

  /** Removes the open class from the device. It stays open. */
  stopRemembering(): void {
    const open = this.choices.class;
    if (!open) return;
    if (!store(classKey(open.id), null)) throw new Error(say("storage-not-cleared"));
    this.seen.set(open.id, null);
    this.set({ ...this.choices, class: { ...open, isRemembered: false } });
  }

  /** Removes the open class from the device and from the page. */
  forget(): void {
    const { unremembered } = this.choices;
    this.stopRemembering();
    this.set({ ...withoutClass(this.choices), unremembered });
  }

  private noteIfStored(kept: Class | null): void {
    if (kept && stored(classKey(kept.id)) === kept.text) this.seen.set(kept.id, kept.text);
  }

  /** The open class goes on as a copy in this tab alone. */
  private detach(fault: StorageFault): void {
    const [open, id] = [this.choices.class, newId()];
    this.choices = { ...this.choices, class: open && { ...open, id, isRemembered: false } };
    this.faults.set(id, fault);
  }

  private unusedName(): string {
    const names = this.classes().map(nameOf);
    let number = 1;
    while (names.includes(say("class-numbered", { number }))) number++;
    return say("class-numbered", { number });
  }
}
