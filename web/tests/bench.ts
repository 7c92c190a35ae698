/** The page's size and speed, beside their targets. Times are taken within the page, each from a new visit. */

import { chromium, type Page } from "@playwright/test";
import { statSync } from "node:fs";
import { LAUNCH, PAGE_PATH, PAGE_URL, project } from "./support/browser";

const VISITS = 11;
const CHANGES: [label: string, value: string][] = [
  ["Paper", "letter"],
  ["Language of the sheets", "fr"],
  ["Columns", "4"],
  ["Move log", "none"],
  ["Puzzles per page", "2"],
];
const RANDOM_4_BY_4 = "rows=4&columns=4&scramble.moves=random&scramble.count=30&scramble.seed=1";
/** The pause between two changes. */
const PAUSE_MS = 1000;

/** Runs in the page. It notes when the last input came, and when every page in view was next painted. */
const STOPWATCH = `
  window.times = { input: 0, shown: 0 };
  for (const type of ["input", "click"]) addEventListener(type, () => (times = { input: performance.now(), shown: 0 }), true);
  new MutationObserver(() => {
    const isShown = document.querySelector('[data-status="done"] .sheet svg') && !document.querySelector('[aria-busy="true"]');
    const mine = times;
    if (isShown && !mine.isPending) {
      mine.isPending = true;
      requestAnimationFrame(() => setTimeout(() => (mine.shown = performance.now())));
    }
  }).observe(document, { subtree: true, attributes: true, childList: true });
`;

async function timeToShow(page: Page): Promise<number> {
  for (;;) {
    await page.waitForTimeout(PAUSE_MS);
    const time = await page.evaluate<number>("times.shown && times.shown - times.input");
    if (time > 0) return time;
  }
}

async function visit(page: Page): Promise<Record<"first" | "change" | "download" | "search", number[]>> {
  await page.addInitScript(STOPWATCH);
  await page.goto(PAGE_URL);
  const first = await timeToShow(page);

  await page.locator("#add-roster-file").setInputFiles(project("examples/class.csv"));
  await timeToShow(page);
  const change = [];
  for (const [label, value] of CHANGES) {
    await page.getByRole("combobox", { name: label, exact: true }).selectOption(value);
    change.push(await timeToShow(page));
  }

  await page.getByRole("button", { name: "Start again" }).click();
  await timeToShow(page);
  // From typing the number to the file on disk, so it counts the dealing and the layout.
  const started = performance.now();
  await page.getByLabel("Number of puzzles").fill("300");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download sheets" }).click();
  await (await downloading).path();
  const download = performance.now() - started;

  await page.goto("about:blank");
  await page.goto(`${PAGE_URL}#${RANDOM_4_BY_4}`);
  return { first: [first], change, download: [download], search: [await timeToShow(page)] };
}

function report(name: string, times: number[], target: number): void {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(
    `${name}: median ${sorted[sorted.length >> 1] ?? 0} ms, slowest ${sorted.at(-1) ?? 0} ms (target ${target})`,
  );
}

const browser = await chromium.launch(LAUNCH);
const visits = [];
for (let count = 0; count < VISITS; count++) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
  visits.push(await visit(page));
  await page.close();
}
await browser.close();

console.log(`Chromium ${browser.version()}, ${VISITS} visits`);
console.log(`The file: ${(statSync(PAGE_PATH).size / 1e6).toFixed(2)} MB (target 6)`);
report(
  "First preview",
  visits.flatMap((times) => times.first),
  2000,
);
report(
  "A changed setting, class of 30",
  visits.flatMap((times) => times.change),
  150,
);
report(
  "300 sheets, set and downloaded",
  visits.flatMap((times) => times.download),
  1000,
);
report(
  "30 random 4 by 4 boards, from opening",
  visits.flatMap((times) => times.search),
  8000,
);
