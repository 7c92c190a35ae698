/** The preview and printing, and how the sheets and the key stay together. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, type Teacher, test } from "./support/teacher";

/** The part of each page that is compared, in pixels at 80 to the inch. */
const [WIDTH, HEIGHT] = [660, 860];

/** Each page's size in whole points, and the grey pixels of all the pages. */
function rendered(path: string): { sizes: string[]; pixels: Buffer } {
  const info = execFileSync("pdfinfo", ["-l", "999", path]).toString();
  const sizes = [...info.matchAll(/size: +([\d.]+) x ([\d.]+)/g)].map((size) =>
    size.slice(1).map(Number).map(Math.round).join(" by "),
  );
  const options = `-gray -r 80 -W ${WIDTH} -H ${HEIGHT}`.split(" ");
  return { sizes, pixels: execFileSync("pdftoppm", [...options, path], { maxBuffer: Infinity }) };
}

/** The dark pixels of one that have no ink within a pixel in the other. */
function strays(one: Buffer, other: Buffer): number {
  const near = [-WIDTH, 0, WIDTH].flatMap((down) => [down - 1, down, down + 1]);
  return one.filter((shade, at) => shade < 64 && near.every((step) => (other[at + step] ?? 0) > 224)).length;
}

/** Clicks the button, and prints to a file where the browser would open its dialog. */
async function printed(teacher: Teacher, start: () => Promise<void>): Promise<string> {
  const asked = teacher.page.waitForEvent("console", (message) => message.text() === "print");
  await teacher.page.evaluate(() => void (window.print = () => console.info("print")));
  await start();
  await asked;
  const path = join(teacher.folder, "printed.pdf");
  await teacher.page.pdf({ path, preferCSSPageSize: true });
  return path;
}

test("printing gives the pages of the PDF, at their size", async ({ teacher }) => {
  await teacher.open("make=kit&print.paper=letter&scramble.count=1&scramble.seed=1");
  for (const name of ["sheets", "key"]) {
    const file = rendered((await teacher.download(`Download ${name}`)).path);
    // Ctrl+P prints what is on show.
    if (name === "key") await teacher.button("Show key").click();
    const paper = rendered(await printed(teacher, () => teacher.page.keyboard.press("Control+p")));
    expect(paper.sizes).toEqual(file.sizes);
    expect([strays(paper.pixels, file.pixels), strays(file.pixels, paper.pixels)]).toEqual([0, 0]);
  }
  await teacher.control("Title").fill("Another");
  await expect(teacher.page.locator("#tray img")).toHaveCount(0);
});

test("only the pages in view are drawn, and every page can be reached", async ({ teacher }) => {
  await teacher.open("scramble.count=700");
  await expect(teacher.sheets.first()).toBeVisible();
  expect(await teacher.sheets.count()).toBeLessThan(7);
  await teacher.page.getByLabel("Go to page").fill("700");
  await expect(teacher.preview.getByRole("img", { name: /^Page 700 / })).toBeInViewport();
  expect(await teacher.sheets.count()).toBeLessThan(7);
});

test("a photo brings its first page into view", async ({ teacher }) => {
  await teacher.open();
  await teacher.start("Table kit");
  await teacher.control("Picture").check();
  await expect(teacher.preview.getByRole("img", { name: /Target/ }).locator("image")).toHaveCount(9);
});

test("the key is hidden until asked for, even at the end of the sheets", async ({ teacher }) => {
  const key = teacher.preview.getByRole("img", { name: /Host key/ });
  await teacher.open("scramble.count=1");
  await expect(teacher.sheets).toHaveCount(1);
  await teacher.button("Show key").click();
  await expect(key).toBeVisible();
  await teacher.button("Hide key").click();

  await teacher.unfoldAll();
  await teacher.control("Place of the key").selectOption("last-page");
  await expect(teacher.preview.getByText("This page of the key is hidden.").first()).toBeVisible();
  await teacher.settled();
  await expect(key).toHaveCount(0);
  await teacher.button("Show key").click();
  await expect(key).toBeVisible();
});

test("the puzzles change only on request, and the old ones can be restored", async ({ teacher }) => {
  await teacher.open("scramble.count=5");
  const marks = await teacher.marks();
  await teacher.control("Title").fill("Friday");
  await teacher.control("Language of the sheets").selectOption("fr");
  await teacher.control("Puzzles per page").selectOption("2");
  expect(await teacher.marks()).toEqual(marks);
  await teacher.page.evaluate(() => sessionStorage.clear());
  await teacher.page.reload();

  const sheets = await teacher.download("Download sheets");
  expect(sheets.name).toContain(marks[0]);
  await teacher.page.reload();
  await teacher.button("New puzzles").click();
  await expect(teacher.notices.getByRole("alert")).toContainText("you have no key to those");
  expect(await teacher.marks()).not.toEqual(marks);
  await teacher.download("Download key");
  await teacher.button("Bring those back").click();
  expect((await teacher.download("Download key")).name).toBe(sheets.name.replace(".pdf", "-key.pdf"));

  await expect(teacher.notices.getByRole("alert")).toContainText(
    "The key that you printed or downloaded is not for these",
  );
  await teacher.button("Dismiss").click();
  await expect(teacher.notices.getByRole("alert")).toHaveCount(0);
  await teacher.control("Moves").fill("3");
  await expect(teacher.notices.getByRole("alert")).toContainText("your key does not fit them");
});

test("with a class list alone, a change to its names or a group's level is warned of, and renames the file", async ({
  teacher,
}) => {
  const [list, warning] = ["name,group\nAl Roe,owls\nBo Li,foxes", teacher.notices.getByRole("alert")];
  await teacher.open("without=roster");
  await teacher.paste(list);
  const { name } = await teacher.download("Download sheets");
  await teacher.download("Download key");
  await teacher.paste("name,group\nBo Li,foxes\nAl Roe,owls");
  await expect(warning).toContainText("your key does not fit them");
  await teacher.paste(list);
  await expect(warning).toHaveCount(0);
  await teacher.control("foxes").fill("2");
  await expect(warning).toContainText("your key does not fit them");
  expect((await teacher.download("Download sheets")).name).not.toBe(name);
});

test("a file is not handed over if a setting changes while it is made", async ({ teacher }) => {
  await teacher.open();
  const names: string[] = [];
  teacher.page.on("download", (download) => names.push(download.suggestedFilename()));
  await teacher.button("Download sheets").evaluate((button: HTMLElement) => {
    button.click();
    const title = document.querySelector<HTMLInputElement>('[data-field="title"] input');
    if (title) title.value = "Later";
    title?.dispatchEvent(new Event("input"));
  });
  await expect(teacher.notices).toContainText("nothing was saved");
  const { name } = await teacher.download("Download sheets");
  expect(names).toEqual([name]);
  expect(name).toMatch(/^later-/);
});

test("too many pages to print make Download the main button", async ({ teacher }) => {
  await teacher.open("scramble.count=401");
  const printing = teacher.page.getByRole("region", { name: "Print or download" });
  await expect(printing).toContainText("more than 400 pages");
  await expect(printing.getByRole("button").first()).toHaveText("Download sheets");
});
