/** Running a function in the page, and the functions that are run there. */

import type { Driver } from "./driver";

/** Where `aim` leaves its verdict on the next click for `whyMissed`. */
type Watched = Window & { verdictOnClick?: Promise<string | undefined> };

export async function inPage<Args extends unknown[], Result>(
  driver: Pick<Driver, "run">,
  action: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result>> {
  const list = args.map((arg) => (arg === undefined ? "undefined" : JSON.stringify(arg))).join();
  // tsx wraps named functions in calls to `__name`.
  const answer = await driver.run(`(async (__name) => {
    try {
      return JSON.stringify({ value: await (${action.toString()})(${list}) });
    } catch (error) {
      return JSON.stringify({ error: String(error) });
    }
  })((named) => named)`);
  const { value, error } = JSON.parse(answer) as { value: Awaited<Result>; error?: string };
  if (error !== undefined) throw new Error(`in the page: ${error}`);
  return value;
}

export function whyUnusable(selector: string): string | undefined {
  const element = document.querySelector(selector);
  if (!element) return `nothing matches ${selector}`;
  return element.matches(':disabled, [aria-disabled="true"]') ? `${selector} is disabled` : undefined;
}

export function replaceText(selector: string, text: string): void {
  const control = document.querySelector<HTMLInputElement>(selector);
  if (!control?.matches("input, textarea, select")) throw new Error(`${selector} does not take text`);
  control.focus();
  control.value = text;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Scrolls to an element. Gives its middle once that is at rest and can be clicked, or else the reason. */
export async function aim(selector: string): Promise<{ x: number; y: number } | string> {
  const element = document.querySelector(selector);
  if (!element) return `nothing matches ${selector}`;
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const before = element.getClientRects()[0];
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const box = element.getClientRects()[0];
  if (!box) return `${selector} is not visible`;
  if (JSON.stringify(box) !== JSON.stringify(before)) return `${selector} is moving`;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!element.contains(document.elementFromPoint(x, y))) return `${selector} is covered`;

  // The page may still change before the click arrives. One that lands elsewhere is stopped.
  (window as Watched).verdictOnClick = new Promise((resolve) => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let hasHit = false;
    const judge = (event: Event) => {
      hasHit ||= element.contains(event.target as Node);
      if (hasHit) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const finish = () => {
      listening.abort();
      resolve(hasHit ? undefined : `${selector} moves away from every click`);
    };
    addEventListener("click", judge, options);
    addEventListener("pointerup", () => setTimeout(finish), options);
  });
  return { x, y };
}

/** Waits until the page has handled the click that follows `aim`. */
export function whyMissed(): Promise<string | undefined> | undefined {
  return (window as Watched).verdictOnClick;
}

/** Opens a file input's picker, and waits for its answer. WebKit says `cancel` if it is the same file as before. */
export function chooseFile(selector: string): Promise<void> {
  return new Promise((resolve) => {
    const input = document.querySelector<HTMLInputElement>(selector);
    if (input?.type !== "file") throw new Error(`${selector} does not take a file`);
    for (const type of ["change", "cancel"]) input.addEventListener(type, () => resolve(), { once: true });
    input.click();
  });
}
