/** The form: its controls, its words, and its errors. */

import { manualSettings } from "./support/command-line";
import { expect, test } from "./support/teacher";

test("every setting has a control, in the form's own words", async ({ teacher }) => {
  await teacher.open("make=picture&puzzle.1.shifts=R1+left&focus=top");
  await teacher.give("roster", "examples/class.csv");
  await expect(teacher.control("owls")).toBeVisible();
  await teacher.unfoldAll();
  const keys = manualSettings().map(({ key }) =>
    key.replace("groups.NAME", "groups.owls").replace("puzzle.", "puzzle.0."),
  );
  expect(keys.length).toBeGreaterThan(30);
  for (const key of keys) {
    // A class list says how many puzzles there are.
    if (key === "scramble.count") await teacher.button("Remove class.csv").click();
    await expect(
      teacher.field(key).locator("input, select, textarea, button").filter({ visible: true }).first(),
      key,
    ).toBeEnabled({ timeout: 5000 });
    if (key === "scramble.count") await teacher.button("Undo").click();
    else if (key !== "groups.owls")
      await expect(teacher.field(key).locator("label, legend").first()).toHaveText(/^[A-Z]/);
  }
});

test("a first visit shows a sheet, and no word of the command line", async ({ teacher }) => {
  await teacher.open();
  await expect(teacher.sheets.first()).toBeInViewport();
  await teacher.unfoldAll();
  expect(await teacher.page.locator("body").innerText()).not.toMatch(/\b(spec|toml|flag)s?\b|--\w/i);
});

for (const [locale, language, paper] of [
  ["es-MX", "es", "letter"],
  ["de-AT", "de", "a4"],
  ["en-US", "en", "letter"],
  ["ja-JP", "en", "a4"],
] as const) {
  test.describe(() => {
    test.use({ locale });
    test(`${locale} starts with ${language} on ${paper}`, async ({ teacher }) => {
      await teacher.open();
      await expect(teacher.control("Language")).toHaveValue(language);
      await expect(teacher.control("Paper")).toHaveValue(paper);
    });
  });
}

test("an error stands beside its field, and the old pages stay but cannot be downloaded", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Moves").fill("1");
  await teacher.control("Number of puzzles").fill("40");
  const error = teacher.field("scramble.count").getByRole("alert");
  await expect(error).toContainText(
    "only 12 different puzzles of 1 move, and this asks for 40. Allow Repeats, ask for fewer, or change Moves",
  );
  await expect(teacher.control("Number of puzzles")).toHaveAttribute("aria-invalid", "true");
  await expect(teacher.preview).toContainText("Out of date");
  await expect(teacher.sheets.first()).toBeVisible();
  for (const name of ["Print sheets", "Download sheets", "Print key", "Download key"]) {
    await expect(teacher.button(name)).toBeDisabled();
  }

  await teacher.control("Number of puzzles").fill("12");
  await teacher.settled();
  await expect(error).toHaveCount(0);
  await expect(teacher.preview).not.toContainText("Out of date");
});

test("an error in a fold opens it, at the very puzzle", async ({ teacher }) => {
  await teacher.open();
  await teacher.openSettings("own.toml", "[[puzzle]]\nshifts = 'R1 left'\n[[puzzle]]\nshifts = 'R9 left'");
  await expect(teacher.field("puzzle.1.shifts").getByRole("alert")).toBeVisible();
  await teacher.preview.getByRole("button", { name: "Chosen puzzle" }).click();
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

test("a starting point takes back what the last one set, and keeps the user's changes", async ({ teacher }) => {
  await teacher.open("title=Ours&print.card=4cm");
  await teacher.page.getByRole("radio", { name: "Large print" }).check();
  await teacher.control("Moves").fill("5");
  await teacher.page.getByRole("radio", { name: "Table kit" }).check();
  await expect(teacher.page.getByRole("checkbox", { name: "Large print" })).not.toBeChecked();
  await expect(teacher.control("Moves")).toHaveValue("5");
  await expect(teacher.control("Title")).toHaveValue("Ours");
  await teacher.unfoldAll();
  await expect(teacher.control("Card size")).toHaveValue("4cm");
});
