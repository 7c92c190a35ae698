/** Class lists, as they were read. */

import { readdirSync, readFileSync } from "node:fs";
import { project } from "./support/browser";
import { expect, test } from "./support/teacher";

const EXPORTS = "tests/data/exports";

test("pasted names get a sheet each, and a row that was passed over can be added", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("Name\nAl Roe\nBo Li\nClass average");
  await expect(teacher.page.getByText("Row 4, “Class average”: points, a total or the like")).toBeVisible();
  expect(await teacher.readers()).toEqual(["Al Roe", "Bo Li"]);
  await teacher.button("Add row 4").click();
  expect(await teacher.readers()).toEqual(["Al Roe", "Bo Li", "Class average"]);
});

test("nothing lingers from a list that was replaced before it was used", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("name,group\nAl Roe,owls\nBo Li,foxes");
  await expect(teacher.control("owls")).toBeVisible();
  await teacher.paste("Al Roe\nCy Day");
  expect(await teacher.readers()).toEqual(["Al Roe", "Cy Day"]);
  await expect(teacher.control("owls")).toHaveCount(0);
  await teacher.paste("");
  await expect(teacher.preview).toContainText("30 puzzles");
});

test("a pupil's language, large print and surname are read, and outlast an edit", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("First,Surname,Language,Large print\nAl,Roe,,yes\nBo,Li,Spanish,");
  await teacher.showPupils();
  await expect(teacher.control("Large print for Al Roe")).toBeChecked();
  await teacher.enter("Name of Al Roe", "Alf Roe");
  await teacher.button("Done").click();
  await teacher.unfoldAll();
  await teacher.control("Order of the sheets").selectOption("By surname");
  await expect(teacher.page.getByText("1 sheet in Spanish")).toBeVisible();
  const { puzzles } = await teacher.record();
  expect(puzzles.map(({ name, pages }) => [name, pages.length])).toEqual([
    ["Bo Li", 1],
    ["Alf Roe", 2],
  ]);
});

test("doubt about a column is settled by a click on the advice, or by choosing", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("First name\tSukunimike\nAl\tRoe\nBo\tLi");
  await expect(teacher.field("name-columns").getByRole("alert")).toContainText("unclear whether “Sukunimike”");
  await teacher.button("Name columns: First name, Sukunimike").click();
  expect(await teacher.readers()).toEqual(["Al Roe", "Bo Li"]);
  await teacher.control("Part 1 of the name").selectOption("2");
  expect(await teacher.readers()).toEqual(["Roe Al", "Li Bo"]);
});

test("a stray or empty file is refused, and changes nothing", async ({ teacher }) => {
  await teacher.open("title=Mine");
  await teacher.drop("examples/classic-a4.pdf");
  await expect(teacher.notices).toContainText("This is not a text file");
  await teacher.openSettings("empty.toml", "");
  await expect(teacher.notices).toContainText("has no settings");
  await expect(teacher.control("Title")).toHaveValue("Mine");
  await teacher.paste("Amy, Ben, Cal");
  await teacher.drop("examples/classic-a4.pdf");
  expect(await teacher.readers()).toEqual(["Amy", "Ben", "Cal"]);
});

test("a sheet and an encoding can be chosen, and go with their file", async ({ teacher }) => {
  await teacher.open();
  await teacher.give("roster", "tests/data/workbooks/sheet-per-class.xlsx");
  await expect(teacher.field("roster-sheet")).toContainText("only “4A” was read");
  await teacher.field("roster-sheet").getByRole("textbox").fill("4B");
  expect(await teacher.readers()).toEqual(["Tom Ashby", "Wren Okoro"]);
  expect(teacher.page.url()).not.toContain("4B");

  await teacher.give("roster", `${EXPORTS}/excel-turkish-1254.csv`);
  await expect(teacher.field("encoding")).toContainText("was read as windows-1252");
  await expect(teacher.field("roster-sheet").getByRole("textbox")).toHaveValue("");
  await teacher.field("encoding").getByRole("combobox").selectOption("Turkish");
  expect(await teacher.readers()).toEqual(["Ayşe Yılmaz", "Çağla Doğan"]);
});

test("nothing is printed until each refused row is corrected or left out", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("name,group\nAl Roe,owls\nMicha? Nowak,foxes\n#N/A,owls");
  await expect(teacher.field("roster").getByRole("alert")).toHaveCount(2);
  await teacher.control("Name on row 3").fill("Michał Nowak");
  await teacher.button("Add row 3").click();
  await expect(teacher.preview).toHaveAttribute("data-status", "refused");
  await teacher.button("Leave out row 4").click();
  await teacher.control("foxes").fill("2");
  expect(await teacher.levels()).toEqual(["Al Roe 4", "Michał Nowak 2"]);
});

test("every export gives its expected names or is refused", async ({ teacher }) => {
  test.slow();
  const table = readFileSync(project(`${EXPORTS}/expected.tsv`), "utf8").split("\n");
  const files = readdirSync(project(EXPORTS)).filter((name) => name !== "expected.tsv");
  let readCount = 0;
  await teacher.open();
  for (const file of files) {
    await teacher.give("roster", `${EXPORTS}/${file}`);
    await expect(teacher.preview).toHaveAttribute("data-status", /done|refused/);
    if ((await teacher.preview.getAttribute("data-status")) === "refused") {
      await expect(teacher.field("roster").getByRole("alert").first(), file).toBeVisible();
      continue;
    }
    const names = await teacher.readers();
    expect(names, file).not.toEqual([]);
    const expected = table.find((line) => line.startsWith(`${file}\t`));
    // A name in a guessed encoding may be wrong, and then a note quotes it.
    const note = await teacher.field("encoding").textContent();
    for (const name of names) expect(`${expected ?? ""} ${note ?? ""}`, file).toContain(name);
    readCount++;
  }
  expect(readCount).toBeGreaterThan(files.length / 2);
});
