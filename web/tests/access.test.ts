/** The page by keyboard, for a screen reader, on a phone, zoomed, in the dark, and where it cannot run. */

import axe from "axe-core";
import { PAGE_URL } from "./support/browser";
import { expect, type Teacher, test } from "./support/teacher";

async function expectNoBarrier(teacher: Teacher): Promise<void> {
  await teacher.page.evaluate(axe.source);
  const { violations, passes } = await teacher.page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join("\n")}`)).toEqual([]);
  expect(passes.map((rule) => rule.id)).toContain("color-contrast");
  const overflow = await teacher.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

for (const [name, width, height, colorScheme] of [
  ["a desktop", 1366, 768, "light"],
  ["a dark desktop", 1366, 768, "dark"],
  ["a phone", 360, 740, "light"],
  ["a dark desktop at 200%", 640, 400, "dark"],
] as const) {
  test.describe(() => {
    test.use({ viewport: { width, height }, colorScheme });
    test(`axe finds no barrier on ${name}`, async ({ teacher }) => {
      await teacher.open("make=kit&picture=example&puzzle.1.shifts=R1+left");
      await expectNoBarrier(teacher);

      await teacher.paste('name,group,moves\nAl Roe,owls,"2,3"\nB?o Li,owls,\nTotal,,');
      await expect(teacher.notices).toContainText("Out of date");
      await teacher.unfoldAll();
      await expectNoBarrier(teacher);

      await teacher.button("Add row 3").click();
      await teacher.download("Download sheets");
      await teacher.showPupils();
      await teacher.select("Al Roe");
      await expectNoBarrier(teacher);

      await teacher.button("Mark answers").click();
      await teacher.button("Al Roe, puzzle 1: not marked").click();
      await teacher.button("Show report").click();
      await expectNoBarrier(teacher);
      await teacher
        .button(/enter the moves of Al Roe/)
        .last()
        .click();
      await teacher.button("R1 left").click();
      await expect(teacher.page.getByText("Not solved:")).toBeVisible();
      await expectNoBarrier(teacher);

      await teacher.button("Check another sheet, or find a lost key").click();
      await teacher.control("The sheet’s starter").fill("712/356/489");
      await teacher.button("Show this key").click();
      await expectNoBarrier(teacher);

      await teacher.button("Draw a board").click();
      await teacher.control("Moves to show").fill("C1 up, R1 left, R2 left, R3 left");
      await expect(teacher.page.getByRole("img", { name: /After R3 left/ })).toBeVisible();
      await expectNoBarrier(teacher);
    });
  });
}

test("a class is grouped, printed and marked by keyboard alone", async ({ teacher }) => {
  const { keyboard } = teacher.page;
  const tabTo = async (name: string | RegExp, key = "Tab") => {
    const wanted = teacher.page
      .getByLabel(name, { exact: true })
      .or(teacher.button(name))
      .and(teacher.page.locator(":focus"));
    for (let presses = 0; presses < 80 && (await wanted.count()) === 0; presses++) await keyboard.press(key);
    await expect(wanted).toHaveCount(1);
  };
  await teacher.open();
  await tabTo("Paste names, one on each line");
  await keyboard.type("Al Roe\nBo Li\nCy Day");
  await tabTo(/^Pupils and groups/);
  await keyboard.press("Enter");
  await tabTo("Select Bo Li");
  await keyboard.press("Space");
  await tabTo("Make “Group 1”", "Shift+Tab");
  await keyboard.press("Enter");
  await keyboard.press("Escape");
  await tabTo("Group 1");
  await keyboard.type("2");
  await teacher.settled();
  await tabTo("Download sheets");
  const [download] = await Promise.all([teacher.page.waitForEvent("download"), keyboard.press("Enter")]);
  expect(download.suggestedFilename()).toMatch(/^class-1-week-1-worksheets-\w{4}\.pdf$/);

  await tabTo("Mark answers", "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo("Al Roe, puzzle 1: not marked");
  await keyboard.type("101");
  await keyboard.press("ArrowUp");
  await keyboard.press("Delete");
  await expect(teacher.page.locator(".result")).toHaveText(["✓", "", "✓"]);
  await teacher.button("Make sheets").click();
  expect(await teacher.levels()).toEqual(["Al Roe 4", "Bo Li 2", "Cy Day 4"]);
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 740 } });
  test("on a phone, progress, Cancel and the verdict are on the screen", async ({ teacher }) => {
    await teacher.open("columns=4");
    await teacher.control("Number of puzzles").fill("40000");
    await teacher.control("Moves").fill("12");
    await expect(teacher.page.getByRole("progressbar")).toBeInViewport();
    await expect(teacher.button("Cancel")).toBeInViewport();

    await teacher.control("Moves").fill("3");
    await teacher.paste(Array.from("ABCDEFGHIJKLMNOPQRST", (letter) => `${letter}n Roe`).join("\n"));
    await teacher.download("Download sheets");
    await teacher.button("Not now").click();
    await teacher.button("Mark answers").click();
    await teacher.button(/enter the moves of An Roe/).click();
    await teacher.button("C1 up").click();
    await expect(teacher.page.getByText("Not solved:")).toBeInViewport();
  });
});

test("a browser that is too old is told what to do", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, "toSorted"));
  await page.goto(PAGE_URL);
  await expect(page.getByText("open it in a recent Chrome")).toBeInViewport();
  await expect(page.getByText("Opening shiftgrid")).toHaveCount(0);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("with scripts off, the first screen says so in each language", async ({ page }) => {
    await page.goto(PAGE_URL);
    await expect(page.getByText("Turn JavaScript on")).toBeVisible();
    await expect(page.getByRole("alert").getByText("JavaScript")).toHaveCount(5);
  });
});
