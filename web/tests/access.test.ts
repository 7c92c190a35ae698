/** The page by keyboard, for a screen reader, on a phone, zoomed, and in the dark. */

import axe from "axe-core";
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
      await teacher.open("make=picture&picture=example&puzzle.1.shifts=R1+left");
      await expectNoBarrier(teacher);

      await teacher.control("Paste names, one on each line").fill("name,group\nAl Roe,owls\nB?o Li,owls\nTotal,");
      await expect(teacher.preview).toContainText("Out of date");
      await teacher.button("New puzzles").click();
      await expect(teacher.preview).toContainText("Out of date");
      await teacher.unfoldAll();
      await expectNoBarrier(teacher);

      await teacher.button("Mark answers").click();
      await teacher.control("The sheet’s starter").fill("712/356/489");
      await teacher.control("The pupil’s moves").fill("C1 up, R2 left");
      await teacher.button("Show this key").click();
      await expect(teacher.page.getByText("Not solved")).toBeVisible();
      await expectNoBarrier(teacher);

      await teacher.button("Draw a board").click();
      await teacher.control("Moves to show").fill("C1 up, R1 left, R2 left, R3 left");
      await expect(teacher.page.getByRole("img", { name: /After R3 left/ })).toBeVisible();
      await expectNoBarrier(teacher);
    });
  });
}

test("a class gets its sheets by keyboard alone", async ({ teacher }) => {
  const { keyboard } = teacher.page;
  const tabTo = async (name: string) => {
    const wanted = teacher.control(name).or(teacher.button(name)).and(teacher.page.locator(":focus"));
    for (let presses = 0; presses < 80 && (await wanted.count()) === 0; presses++) await keyboard.press("Tab");
    await expect(wanted).toHaveCount(1);
  };
  await teacher.open();
  await tabTo("Worksheets");
  await keyboard.press("ArrowRight");
  await tabTo("Paste names, one on each line");
  await keyboard.type("Al Roe\nBo Li");
  await expect(teacher.preview).toContainText("2 puzzles on 1 page");
  await teacher.settled();
  await tabTo("Download sheets");
  const [download] = await Promise.all([teacher.page.waitForEvent("download"), keyboard.press("Enter")]);
  expect(download.suggestedFilename()).toMatch(/^worksheets-\w{4}\.pdf$/);
});
