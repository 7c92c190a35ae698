/** The form: its controls, its words, and its errors. */

import { manualSettings } from "./support/command-line";
import { expect, test } from "./support/teacher";

test("every setting has a control in some document, and only where it can act", async ({ teacher }) => {
  const fields = () =>
    teacher.page
      .locator("[data-field]:has(input, select, textarea, button)")
      .evaluateAll((all) => all.map((field) => field.getAttribute("data-field")));
  await teacher.open("picture=example&puzzle.1.shifts=R1+left&print.per-page=4&without=roster");
  const [shown, seen] = [new Map<string, unknown[]>(), [await fields()]];
  await teacher.give("roster", "examples/class.csv");
  for (const start of ["Worksheets", "Table kit", "Booklet", "Slides"]) {
    await teacher.start(start);
    await teacher.settled();
    shown.set(start, await fields());
  }
  const keys = manualSettings().map(({ key }) =>
    key.replace("groups.NAME", "groups.owls").replace("puzzle.", "puzzle.0."),
  );
  // A class is opened, and not set.
  expect(keys.filter((key) => ![...seen, ...shown.values()].flat().includes(key))).toEqual(["class"]);
  const having = (key: string) => [...shown].filter(([, all]) => all.includes(key)).map(([start]) => start);
  expect(having("print.flip")).toEqual(["Booklet"]);
  expect(having("print.stack")).toEqual(["Worksheets", "Table kit"]);
  expect(having("print.paper")).not.toContain("Slides");
  await expect(teacher.page.getByText("is not used")).toHaveCount(0);
});

test("the first screen has who, what, how hard and one main button, in that order", async ({ teacher }) => {
  await teacher.open();
  const parts = [
    teacher.control("Paste names, one on each line"),
    teacher.page.getByRole("radiogroup"),
    teacher.control("Moves"),
    teacher.page.locator(".main:visible"),
  ];
  for (const list of ["", "name,group\nAl Roe,owls\nBo Li,foxes"]) {
    await teacher.paste(list);
    await teacher.settled();
    const tops = [];
    for (const part of parts) {
      await expect(part).toBeInViewport({ ratio: 1 });
      tops.push((await part.boundingBox())?.y ?? 0);
    }
    expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  }
});

test("a control shows what the pages have", async ({ teacher }) => {
  await teacher.open("make=kit");
  await expect(teacher.field("print.parts").getByLabel("Mat")).toBeChecked();
  await teacher.control("Simple pages").check();
  await expect(teacher.field("print.parts").getByLabel("Mat")).not.toBeChecked();
  await expect(teacher.field("log.style")).toHaveCount(0);
  await teacher.start("Booklet");
  await expect(teacher.control("Puzzles per page")).toHaveValue("2");
  await expect(teacher.control("Moves")).toHaveAttribute("placeholder", "2, 3, 4, 5, 6");
});

test("a puzzle of her own is added to the thirty others", async ({ teacher }) => {
  await teacher.open();
  await teacher.unfoldAll();
  await teacher.button("Add a puzzle").click();
  await teacher.control("Shifts").fill("R1 left");
  await expect(teacher.preview).toContainText("31 puzzles");
});

test("Ctrl+Z in a text box undoes the typing, and not the opening of a file", async ({ teacher }) => {
  await teacher.open("title=Mine");
  await teacher.openSettings("theirs.toml", "title = 'Theirs'");
  await teacher.control("Subtitle").press("Control+z");
  await expect(teacher.control("Title")).toHaveValue("Theirs");
  await teacher.button("Save").press("Control+z");
  await expect(teacher.control("Title")).toHaveValue("Mine");
});

test("a first visit shows a sheet, and no word of the command line", async ({ teacher }) => {
  await teacher.open();
  await expect(teacher.sheets.first()).toBeInViewport();
  await teacher.unfoldAll();
  expect(await teacher.page.locator("body").innerText()).not.toMatch(/\b(spec|toml|flag)s?\b|--\w/i);
});

test("an error stands beside its field, and the old pages stay but cannot be downloaded", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Moves").fill("1");
  await teacher.control("Number of puzzles").fill("40");
  const error = teacher.field("scramble.count").getByRole("alert");
  await expect(error).toContainText(
    "only 12 different puzzles of 1 move, and this asks for 40. Allow Repeats, ask for fewer, or change Moves",
  );
  await expect(teacher.control("Number of puzzles")).toHaveAttribute("aria-invalid", "true");
  await expect(teacher.notices).toContainText("Out of date");
  await expect(teacher.sheets.first()).toBeVisible();
  for (const name of ["Print sheets", "Download sheets", "Print key", "Download key"]) {
    await expect(teacher.button(name)).toBeDisabled();
  }

  await error.getByRole("button", { name: "Repeats" }).click();
  await expect(teacher.control("Repeats")).toBeFocused();

  await teacher.control("Number of puzzles").fill("12");
  await teacher.settled();
  await expect(error).toHaveCount(0);
  await expect(teacher.notices).not.toContainText("Out of date");
});

test("an error in a fold opens it, at the very puzzle", async ({ teacher }) => {
  await teacher.open();
  await teacher.openSettings("own.toml", "[[puzzle]]\nshifts = 'R1 left'\n[[puzzle]]\nshifts = 'R9 left'");
  await expect(teacher.field("puzzle.1.shifts").getByRole("alert")).toBeVisible();
  await teacher.button("See the message at “Your own puzzles”").click();
  await expect(teacher.field("puzzle.1.shifts").getByRole("textbox")).toBeFocused();
  await expect(teacher.field("puzzle.0").getByRole("alert")).toHaveCount(0);
});

test("a value that is no choice is shown and refused, and not passed over", async ({ teacher }) => {
  await teacher.open();
  await teacher.openSettings("odd.toml", "print.paper = 'B5'");
  await expect(teacher.control("Paper")).toHaveValue("B5");
  await expect(teacher.field("print.paper").getByRole("alert")).toContainText("“B5” is not one of the choices");

  await teacher.openSettings("odder.toml", "print.duplex = 'maybe'");
  await expect(teacher.field("print.duplex").getByRole("alert")).toContainText("“maybe”");
  await teacher.control("Two-sided printing").check();
  await teacher.settled();
});

test("arrowing through the starting points leaves her own choices, and nothing of theirs", async ({ teacher }) => {
  await teacher.open("columns=4&print.large=true&scramble.moves=1,2,3&scramble.count=2&scramble.seed=1");
  const [link, marks] = [teacher.page.url(), await teacher.marks()];
  await teacher.page.getByRole("radio", { name: "Worksheets" }).focus();
  for (const start of ["Table kit", "Booklet", "Slides", "Course", "Worksheets"]) {
    await teacher.page.keyboard.press("ArrowRight");
    await expect(teacher.page.getByRole("radio", { name: start })).toBeChecked();
    await expect(teacher.control("Moves")).toHaveValue("1,2,3");
  }
  expect([teacher.page.url(), await teacher.marks()]).toEqual([link, marks]);
});

test("a suggestion is still only that after a reload", async ({ teacher }) => {
  await teacher.open();
  await teacher.start("Slides");
  const marks = await teacher.marks();
  await teacher.page.reload();
  expect(await teacher.marks()).toEqual(marks);
  await teacher.start("Worksheets");
  await expect(teacher.preview).toContainText("30 puzzles");
});
