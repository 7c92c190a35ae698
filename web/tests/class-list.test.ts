/** Class lists: as they were read, and as the teacher edits them. */

import { readdirSync, readFileSync } from "node:fs";
import { project } from "./support/browser";
import { expect, test } from "./support/teacher";

const EXPORTS = "tests/data/exports";

test("pasted names get a sheet each, and the rows passed over are shown", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("Name\nAl Roe\nBo Li\nClass average");
  await expect(teacher.control("Name of pupil 2")).toHaveValue("Bo Li");
  await expect(teacher.page.getByText("Row 4, “Class average”: points, a total or the like")).toBeVisible();
  expect(await teacher.names()).toEqual(["Al Roe", "Bo Li"]);
});

test("editing, adding and leaving out keep the other puzzles; levels are exact", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("name,group\nAl Roe,owls\nBo Li,foxes\nCy Day,owls");
  await teacher.control("owls").fill("2");
  await teacher.control("Moves").fill("5");
  const before = await teacher.record();
  expect(before.puzzles.map((puzzle) => puzzle.solution.length)).toEqual([2, 5, 2]);

  await expect(teacher.field("scramble.moves")).not.toContainText("not used");
  await teacher.control("Moves").fill("five");
  await expect(teacher.field("scramble.moves").getByRole("alert")).toContainText("“five”");
  await teacher.control("Moves").fill("5");

  await teacher.control("Name of pupil 1").pressSequentially("Dr ");
  await teacher.button("Add a pupil").click();
  await expect(teacher.control("Name of pupil 4")).toBeFocused();
  await teacher.page.keyboard.type("Di Fay");
  await teacher.control("Moves of pupil 4").fill("7");
  const after = await teacher.record();
  expect(after.puzzles.map((puzzle) => puzzle.name)).toEqual(["Dr Al Roe", "Bo Li", "Cy Day", "Di Fay"]);
  expect(after.puzzles.slice(0, 3).map((puzzle) => puzzle.mark)).toEqual(before.puzzles.map((puzzle) => puzzle.mark));
  expect(after.puzzles[3]?.solution.length).toBe(7);

  await teacher.button("Leave out pupil 2").click();
  expect(await teacher.names()).toEqual(["Dr Al Roe", "Cy Day", "Di Fay"]);
  await teacher.button("Undo").click();
  expect(await teacher.record()).toEqual(after);
});

test("an edited list keeps each pupil's language and surname", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("First,Surname,Language\nAl,Roe,\nBo,Li,Spanish");
  await teacher.control("Name of pupil 1").pressSequentially("Dr ");
  await teacher.unfoldAll();
  await teacher.control("Order of the sheets").selectOption("By surname");
  expect(await teacher.names()).toEqual(["Bo Li", "Dr Al Roe"]);
  await expect(teacher.page.getByText("1 sheet in Spanish")).toBeVisible();
});

test("doubt about a column is settled by a click on the advice, or by choosing", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("First name\tSukunimike\nAl\tRoe\nBo\tLi");
  await expect(teacher.field("name-columns").getByRole("alert")).toContainText("unclear whether “Sukunimike”");
  await teacher.button("Name columns: First name, Sukunimike").click();
  expect(await teacher.names()).toEqual(["Al Roe", "Bo Li"]);
  await teacher.control("Part 1 of the name").selectOption("2");
  expect(await teacher.names()).toEqual(["Roe Al", "Li Bo"]);
});

test("a second class is read afresh, and the first one's levels wait for it", async ({ teacher }) => {
  const names = teacher.control("Paste names, one on each line");
  const levels = async () =>
    (await teacher.record()).puzzles.map(({ name, solution }) => `${name ?? ""} ${solution.length}`);
  await teacher.open();
  await names.fill("First name,Last name,group\nAl,Roe,owls\nDi,Fay,foxes");
  await teacher.page
    .getByText(/^Columns/)
    .and(teacher.page.locator("summary"))
    .click();
  await teacher.control("Part 1 of the name").selectOption("2");
  await teacher.control("owls").fill("2");
  await names.fill("name,group\nBo Li,bats");
  expect(await levels()).toEqual(["Bo Li 4"]);
  await names.fill("name,group\nAl Roe,owls\nDi Fay,foxes");
  expect(await levels()).toEqual(["Al Roe 2", "Di Fay 4"]);
  await names.fill("name,group\nAl Roe,owls\nCy Day,owl");
  await expect(teacher.field("groups").getByRole("alert")).toContainText("“owl” has no level");
  await teacher.control("Group of pupil 2").fill("owls");
  expect(await levels()).toEqual(["Al Roe 2", "Cy Day 2"]);

  await teacher.control("Moves of pupil 2").fill("9");
  await expect(teacher.control("Name of pupil 2")).toHaveAccessibleDescription(/the hardest need 8/);
});

test("names on one line are a list, and a stray file replaces no list", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("Amy, Ben, Cal");
  await teacher.drop("examples/classic-a4.pdf");
  expect(await teacher.names()).toEqual(["Amy", "Ben", "Cal"]);
});

test("a fault stands beside one of the names on a line, and an edit changes only that one", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("Al Roe, Bo Li, Cy Wu, Micha? Nowak");
  await expect(teacher.control("Name of pupil 4")).toHaveAttribute("aria-invalid", "true");
  await expect(teacher.control("Name of pupil 1")).toHaveAttribute("aria-invalid", "false");
  await teacher.control("Name of pupil 4").fill("Michał Nowak");
  expect(await teacher.names()).toEqual(["Al Roe", "Bo Li", "Cy Wu", "Michał Nowak"]);
});

test("a sheet and an encoding can be chosen, and go with their file", async ({ teacher }) => {
  await teacher.open();
  await teacher.give("roster", "tests/data/workbooks/sheet-per-class.xlsx");
  await expect(teacher.field("roster-sheet")).toContainText("only “4A” was read");
  await teacher.field("roster-sheet").getByRole("textbox").fill("4B");
  expect(await teacher.names()).toEqual(["Tom Ashby", "Wren Okoro"]);
  expect(teacher.page.url()).not.toContain("4B");

  await teacher.give("roster", `${EXPORTS}/excel-turkish-1254.csv`);
  await expect(teacher.field("encoding")).toContainText("was read as windows-1252");
  await expect(teacher.field("roster-sheet").getByRole("textbox")).toHaveValue("");
  await teacher.field("encoding").getByRole("combobox").selectOption("Turkish");
  expect(await teacher.names()).toEqual(["Ayşe Yılmaz", "Çağla Doğan"]);
});

test("a refused row stays refused until that row is edited", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("First name,Last name\nAl,Roe\n#N/A,Day\nBo,Li");
  await expect(teacher.control("Name of pupil 2")).toHaveAttribute("aria-invalid", "true");
  await teacher.control("Name of pupil 1").fill("Alf Roe");
  await expect(teacher.preview).toHaveAttribute("data-status", "refused");
  await teacher.button("Save settings").click();
  await expect(teacher.page.getByLabel("Messages")).toContainText("Correct or leave out");
  await teacher.control("Name of pupil 2").fill("Cy Day");
  expect(await teacher.names()).toEqual(["Alf Roe", "Cy Day", "Bo Li"]);
});

test("every export gives its expected names or is refused, before and after an edit", async ({ teacher }) => {
  test.slow();
  const table = readFileSync(project(`${EXPORTS}/expected.tsv`), "utf8").split("\n");
  const files = readdirSync(project(EXPORTS)).filter((name) => name !== "expected.tsv");
  let readCount = 0;
  await teacher.open();
  for (const file of files) {
    await teacher.give("roster", `${EXPORTS}/${file}`);
    await expect(teacher.preview).toHaveAttribute("data-status", /done|refused/);
    if ((await teacher.preview.getAttribute("data-status")) === "refused") {
      await expect(
        teacher.page
          .getByRole("region", { name: /^Names/ })
          .getByRole("alert")
          .first(),
        file,
      ).toBeVisible();
      continue;
    }
    const names = await teacher.names();
    const expected = table.find((line) => line.startsWith(`${file}\t`));
    // A name in a guessed encoding may be wrong, and then a note quotes it.
    const note = await teacher.field("encoding").textContent();
    for (const name of names) expect(`${expected ?? ""} ${note ?? ""}`, file).toContain(name);
    await teacher.control("Moves of pupil 1").fill("2");
    expect(await teacher.names(), file).toEqual(names);
    readCount++;
  }
  expect(readCount).toBeGreaterThan(files.length / 2);
});
