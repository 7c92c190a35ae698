/** What the page hands over is what the command line makes. */

import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { project } from "./support/browser";
import { shiftgrid } from "./support/command-line";
import { serving } from "./support/server";
import { expect, type Teacher, test } from "./support/teacher";

async function expectSameFiles(teacher: Teacher, ...command: string[]): Promise<void> {
  shiftgrid(teacher.folder, ...command, "-o", "made.pdf");
  const name = ["booklet", "slides"].find((job) => job === command[0]) ?? "sheets";
  const keyPath = join(teacher.folder, "made-key.pdf");
  const files: [button: string, made: string][] = [[`Download ${name}`, "made.pdf"]];
  if (existsSync(keyPath)) files.push(["Download key", "made-key.pdf"]);
  else await expect(teacher.button("Download key")).toHaveCount(0);
  for (const [button, made] of files) {
    const { bytes } = await teacher.download(button);
    expect(bytes.equals(readFileSync(join(teacher.folder, made))), `${made} of ${command.join(" ")}`).toBe(true);
  }
  rmSync(keyPath, { force: true });
}

/** Saves the settings or the class, and makes `document` of the saved file. */
async function expectSavedFileToMatch(teacher: Teacher, document = "worksheets"): Promise<void> {
  await teacher.settled();
  const { name } = await teacher.download("Save");
  await expectSameFiles(teacher, document, ...(name.endsWith(".json") ? ["--class", name] : [name]));
}

test("settings from the form give the bytes of the same flags, from a server too", async ({ teacher }) => {
  await serving(async ({ url, requests }) => {
    await teacher.open("scramble.seed=7", url);
    await teacher.control("Title").fill("Year 4’s <puzzles>");
    await teacher.control("Moves").fill("2, 5");
    await teacher.control("Number of puzzles").fill("3");
    await teacher.control("Columns").selectOption("4");
    await teacher.control("Language of the sheets").selectOption("Deutsch");
    await teacher.control("Paper").selectOption("Letter");
    await teacher.control("Large print").last().check();
    const flags = "--seed 7 --moves 2,5 --count 3 --columns 4 --language de --paper letter --large-print";
    await expectSameFiles(teacher, "worksheets", "--title", "Year 4’s <puzzles>", ...flags.split(" "));

    const mark = (await teacher.marks())[0] ?? "";
    expect((await teacher.download("Download key")).name).toBe(`year-4s-puzzles-worksheets-${mark}-key.pdf`);
    expect(requests).toEqual(["/"]);
  });
});

test("every starting point, with each choice that goes with it, saves a spec that gives the same bytes", async ({
  teacher,
}) => {
  test.slow();
  await teacher.open("scramble.count=2");
  await teacher.control("Picture").check();
  await teacher.download("Download this picture");
  for (const extras of [["Picture"], ["Shapes", "Large print"], ["Words"]]) {
    for (const extra of extras) await teacher.control(extra).check();
    for (const [start, document] of [
      ["Table kit", "kit"],
      ["Booklet", "booklet"],
      ["Slides", "slides"],
      ["Course", "worksheets"],
      ["Worksheets", "worksheets"],
    ] as const) {
      await teacher.start(start);
      await expectSavedFileToMatch(teacher, document);
    }
    for (const extra of extras) await teacher.control(extra).uncheck();
  }
  await teacher.control("Slips").check();
  await expect(teacher.preview).toContainText("2 puzzles on 1 page");
});

test("a group's ladder, a later week and a goal give the same bytes", async ({ teacher }) => {
  await teacher.open("scramble.seed=3");
  await teacher.give("roster", "examples/class.csv");
  await teacher.control("owls").fill("1,2,2,3");
  await teacher.download("Download sheets");
  await teacher.button("Start week 2").click();
  await teacher.control("Goal").check();
  await expect(teacher.preview).toContainText(/6\d puzzles on 30 pages/);
  await expectSavedFileToMatch(teacher);
});

test("the longest searches give the same bytes on one core", async ({ teacher }) => {
  await teacher.open("rows=4&columns=4&scramble.moves=random&scramble.count=4&scramble.seed=1");
  await expectSavedFileToMatch(teacher);
});

test("a kit's parts are ticked, and without puzzles it has no key", async ({ teacher }) => {
  await teacher.open("make=kit&scramble.seed=1");
  await teacher.unfoldAll();
  for (const part of ["Rules", "Mat", "Target sheet", "Puzzles"]) {
    await teacher.field("print.parts").getByLabel(part).uncheck();
  }
  await expect(teacher.field("print.parts").getByLabel("Cards")).toBeDisabled();
  await teacher.control("Sets").fill("2");
  await expect(teacher.preview.getByRole("status")).toHaveText(/^2 pages/);
  await expectSameFiles(teacher, "kit", "--parts", "cards", "--sets", "2");
  await expect(teacher.button("Show key")).toHaveCount(0);
});

test("a photo, a font and an edited class list give the same bytes", async ({ teacher }) => {
  await teacher.open();
  await teacher.give("roster", "examples/class.csv");
  await teacher.control("owls").fill("2");
  await teacher.showPupils();
  await teacher.enter("Moves for Ben Whitlock", "random");
  await teacher.enter("Name of Ben Whitlock", '李明 "Lee", Jr; 3rd');
  await teacher.button("Done").click();
  await expect(teacher.field("roster").getByRole("alert")).toContainText("No font can print");
  await teacher.page.locator("#missing-font-file").setInputFiles(project("tests/data/fonts/chinese.otf"));
  await teacher.drop("tests/data/pictures/progressive.jpg", "image/jpeg");
  await expect(teacher.field("picture").getByRole("img", { name: /cut away/ })).toBeVisible();

  copyFileSync(project("tests/data/fonts/chinese.otf"), join(teacher.folder, "chinese.otf"));
  copyFileSync(project("tests/data/pictures/progressive.jpg"), join(teacher.folder, "progressive.jpg"));
  await expectSavedFileToMatch(teacher);
  expect((await teacher.readers())[1]).toBe('李明 "Lee", Jr; 3rd');
});

test("a click on the photo sets what its crop keeps", async ({ teacher }) => {
  await teacher.open("make=kit&scramble.seed=1");
  await teacher.drop("tests/data/pictures/grey.jpg");
  const photo = teacher.field("picture").locator("svg");
  await photo.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await photo.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await teacher.page.mouse.click(x + width / 10, y + height / 2);
  await expect(teacher.control("Part to keep")).toHaveValue(/^(9|10)%,(49|50)%$/);
  await teacher.settled();
  const picture = project("tests/data/pictures/grey.jpg");
  await expectSameFiles(teacher, "kit", "--seed", "1", "--picture", picture, "--focus", "left");

  await teacher.give("picture", "examples/harbour.png");
  await expect(teacher.control("Part to keep")).toHaveValue("");
});

test("an opened spec asks for its files, and gives the same bytes", async ({ teacher }) => {
  await teacher.open();
  await teacher.openSettings("square.toml", readFileSync(project("examples/bishops-square.toml")));
  await expect(teacher.field("picture").getByRole("alert")).toContainText("need “harbour.png”");
  await expect(teacher.button("Download sheets")).toBeDisabled();
  await teacher.give("picture", "examples/harbour.png");
  await expectSameFiles(teacher, "kit", project("examples/bishops-square.toml"));

  await teacher.openSettings("own.toml", readFileSync(project("examples/own-puzzles.toml")));
  await expectSameFiles(teacher, "worksheets", project("examples/own-puzzles.toml"));
  await expectSavedFileToMatch(teacher);
});

test("a spec that cannot be read says where, and changes nothing", async ({ teacher }) => {
  await teacher.open("title=Mine");
  await teacher.openSettings("odd.toml", "rows = 3\ntitel = 'x'");
  await expect(teacher.notices).toContainText("odd.toml, line 2: Unknown key “titel”. Did you mean");
  await expect(teacher.control("Title")).toHaveValue("Mine");
});

test("the built-in wording can be downloaded, changed and added", async ({ teacher }) => {
  await teacher.open("scramble.seed=1&scramble.count=1");
  await teacher.unfoldAll();
  const { path, bytes } = await teacher.download("Download a copy");
  expect(bytes.equals(readFileSync(project("languages/en.ftl")))).toBe(true);
  writeFileSync(path, bytes.toString().replace(/^title = .*/m, "title = Slide and wrap"));
  await teacher.page.locator('[id="add-print.templates-file"]').setInputFiles(path);
  await expect(teacher.control("Title")).toHaveAttribute("placeholder", "Slide and wrap");
  await expectSameFiles(teacher, "worksheets", "--seed", "1", "--count", "1", "--templates", ".");
});

test("the record is the command line's", async ({ teacher }) => {
  await teacher.open("make=kit&scramble.seed=2026");
  const made: unknown = JSON.parse(shiftgrid(teacher.folder, "kit", "--seed", "2026", "--json", "-o", "kit-Y2QH.pdf"));
  expect(await teacher.record()).toEqual(made);
});
