/** The page's size and speed. Times are taken within the page, each from a new visit. */

import { chromium, type Page } from "@playwright/test";
import { statSync } from "node:fs";
import { LAUNCH, PAGE_PATH, PAGE_URL, project } from "./support/browser";

const VISITS = Number(process.argv[2] ?? 11);
const CHANGES: [label: string, value: string][] = [
  ["Paper", "letter"],
  ["Language of the sheets", "fr"],
  ["Columns", "4"],
  ["Move log", "none"],
  ["Puzzles per page", "2"],
];
const RANDOM_4_BY_4 = "rows=4&columns=4&scramble.moves=random&scramble.count=30&scramble.seed=1";
const HARD_CLASS = "columns=4&scramble.moves=12&scramble.seed=1";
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

/** Runs in the page: a JPEG of 12 megapixels, with detail at three scales. */
async function givePhoto(): Promise<void> {
  const canvas = new OffscreenCanvas(4000, 3000);
  const context = canvas.getContext("2d");
  let state = 1;
  for (const [side, alpha] of [
    [400, 1],
    [12, 0.15],
    [3, 0.1],
  ] as const) {
    const noise = new ImageData(Math.ceil(canvas.width / side), Math.ceil(canvas.height / side));
    noise.data.forEach(
      (_, at) => (noise.data[at] = at % 4 === 3 ? 255 * alpha : (state = (state * 48_271) % 2_147_483_647) % 256),
    );
    context?.drawImage(await createImageBitmap(noise), 0, 0, canvas.width, canvas.height);
  }
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], "photo.jpg"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/** The times of each piece of work, in the order in which they are first taken. */
const times = new Map<string, number[]>();

function record(name: string, time: number): void {
  times.set(name, [...(times.get(name) ?? []), Math.round(time)]);
}

async function visit(page: Page): Promise<void> {
  const choose = (label: string, value: string) =>
    page.getByRole("combobox", { name: label, exact: true }).selectOption(value);
  const open = async (fragment: string) => {
    await page.goto("about:blank");
    await page.goto(`${PAGE_URL}#${fragment}`);
    return timeToShow(page);
  };
  const changeLook = async (after: string) => {
    await page.getByLabel("Title", { exact: true }).fill("Friday");
    record(`A changed title, after ${after}`, await timeToShow(page));
    await choose("Paper", "letter");
    record(`Changed paper, after ${after}`, await timeToShow(page));
  };
  await page.addInitScript(STOPWATCH);
  page.on("dialog", (dialog) => void dialog.accept());
  await page.goto(PAGE_URL);
  record("First preview, from opening", await timeToShow(page));

  await page.locator("#add-roster-file").setInputFiles(project("examples/class.csv"));
  await timeToShow(page);
  for (const [label, value] of CHANGES) {
    await choose(label, value);
    record("A changed setting, with a class of 30", await timeToShow(page));
  }

  await page.getByRole("button", { name: "Start again" }).click();
  await timeToShow(page);
  const started = performance.now();
  await page.getByLabel("Number of puzzles").fill("300");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download sheets" }).click();
  await (await downloading).path();
  record("300 sheets, from typing the number to the file on disk", performance.now() - started);

  record("30 random 4 by 4 boards, from opening", await open(RANDOM_4_BY_4));
  await open(HARD_CLASS);
  await page.locator("#add-roster-file").setInputFiles(project("examples/class.csv"));
  await timeToShow(page);
  await changeLook("a class on 3 by 4 at 12 moves");

  await open("make=worksheets");
  await page.evaluate(givePhoto);
  await page.locator(".crop").waitFor();
  await timeToShow(page);
  await changeLook("a 12-megapixel photo");
}

const browser = await chromium.launch(LAUNCH);
for (let count = 0; count < VISITS; count++) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
  await visit(page);
  await page.close();
}
await browser.close();

console.log(`Chromium ${browser.version()}, ${VISITS} visits, ${(statSync(PAGE_PATH).size / 1e6).toFixed(2)} MB\n`);
console.log("| What | Median | Slowest |\n|---|---|---|");
for (const [name, taken] of times) {
  const sorted = taken.toSorted((one, other) => one - other);
  console.log(`| ${name} | ${sorted[sorted.length >> 1] ?? 0} ms | ${sorted.at(-1) ?? 0} ms |`);
}
