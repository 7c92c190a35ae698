/** The main jobs in each browser's engine, from a file and from a server, with the browser closed between two weeks. */

import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, type Engine, ENGINES, launch } from "./engines";
import { PAGE_URL, project } from "./support/browser";
import { shiftgrid } from "./support/command-line";
import { serving } from "./support/server";

const says = (id: string, within = "") => `${within} [data-says="${id}"]`;
const SHEETS = says("download", ".printing");

async function expectText(browser: Browser, selector: string, text: string): Promise<void> {
  const read = (css: string) => document.querySelector(css)?.textContent ?? "";
  await expect.poll(() => browser.evaluate(read, selector)).toContain(text);
}

async function firstWeek(browser: Browser, engine: Engine, folder: string): Promise<void> {
  await browser.fill("#field-roster", "Al Roe\nBo Li\nCy Day");
  await browser.fill("#class-name", "4B");
  await browser.click("#show-pupils");
  await browser.click('[data-pupil="2"] > input');
  await browser.click(says("put-in-new-group"));
  await browser.click(says("close-pupils"));
  await browser.fill(".groups input", "1,2");
  await expectText(browser, ".toolbar", "4 puzzles on 3 pages");
  await expectText(browser, ".printing .main", engine === "webkit" ? "Download sheets" : "Print sheets");
  const sheets = await browser.download(SHEETS);
  expect(sheets.name).toMatch(/^4b-week-1-worksheets-\w{4}\.pdf$/);
  await browser.click(says("remember"));

  await browser.click('[data-view="mark"]');
  await browser.click("#mark-0-0");
  await browser.click("#mark-2-1");
  await browser.click(".move-buttons button");
  await expectText(browser, "#mark-2-0", "✗");

  const saved = await browser.download(says("save"));
  writeFileSync(join(folder, saved.name), saved.bytes);
  shiftgrid(folder, "worksheets", "--class", "4b.json");
  expect(sheets.bytes.equals(readFileSync(join(folder, "worksheets.pdf")))).toBe(true);
}

async function secondWeek(browser: Browser): Promise<void> {
  await browser.click(says("next-week"));
  await expectText(browser, "#class-week option:checked", "Week 2");
  expect((await browser.download(SHEETS)).name).toMatch(/^4b-week-2-/);
  await browser.click('[data-view="mark"]');
  const table = (await browser.download(says("download-table"))).bytes.toString();
  expect(table).toMatch(/Al Roe,[^\n]*1[^]*Cy Day,[^\n]*0/);
}

async function oneOffJobs(browser: Browser, folder: string): Promise<void> {
  await browser.click('[data-view="make"]');
  await browser.click(says("new-class"));
  await browser.giveFile("#add-roster-file", project("tests/data/workbooks/sheet-per-class.xlsx"));
  await expectText(browser, "#show-pupils", "Pupils and groups");
  await browser.click(says("new-class"));

  await browser.giveFile("#open-file", project("examples/bishops-square.toml"));
  await browser.giveFile("#add-picture-file", project("examples/harbour.png"));
  await expectText(browser, '[data-field="picture"] .file:not(.fault)', "harbour.png");
  const kit = await browser.download(SHEETS);
  shiftgrid(folder, "kit", project("examples/bishops-square.toml"));
  expect(kit.bytes.equals(readFileSync(join(folder, "kit.pdf")))).toBe(true);

  await browser.click('[data-view="draw"]');
  expect((await browser.download(says("download-png"))).bytes.includes("pHYs")).toBe(true);
}

async function twoVisits(engine: Engine, url: string, folder: string): Promise<void> {
  const folders = { profile: join(folder, "profile"), downloads: join(folder, "downloads") };
  const visits = [
    (browser: Browser) => firstWeek(browser, engine, folder),
    (browser: Browser) => secondWeek(browser).then(() => oneOffJobs(browser, folder)),
  ];
  for (const visit of visits) {
    const browser = await launch(engine, folders);
    try {
      await browser.goto(url);
      await visit(browser);
    } finally {
      await browser.close();
    }
  }
}

test.describe.configure({ mode: "parallel" });
for (const engine of ENGINES) {
  test(`${engine} does the main jobs from a file`, () => twoVisits(engine, PAGE_URL, test.info().outputDir));
  test(`${engine} does the main jobs from a server`, () =>
    serving(({ url }) => twoVisits(engine, url, test.info().outputDir)));
}
