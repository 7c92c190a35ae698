/** Writes the README's picture of the page to the path that it is given. */

import { chromium } from "@playwright/test";
import { LAUNCH, PAGE_URL, project } from "./support/browser";

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 1320, height: 760 }, locale: "en-GB" });
await page.goto(`${PAGE_URL}#scramble.seed=2026&title=Slide+and+wrap`);
await page.locator("#add-roster-file").setInputFiles(project("examples/class.csv"));
await page.getByLabel("Name of the class").fill("4B");
await page.getByRole("button", { name: "Put the list away" }).click();
for (const [group, level] of Object.entries({ owls: "2", foxes: "4", otters: "3,4,5" })) {
  await page.getByLabel(group, { exact: true }).fill(level);
}
await page.getByRole("heading", { name: "shiftgrid" }).click();
await page.getByRole("img", { name: /Ben Whitlock/ }).waitFor();
await page.waitForTimeout(1000);
await page.screenshot({ path: process.argv[2] });
await browser.close();
