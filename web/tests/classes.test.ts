/** A class from week to week: grouping it, printing it again, remembering it and saving it. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE_URL, project } from "./support/browser";
import { shiftgrid } from "./support/command-line";
import { serving } from "./support/server";
import { expect, Teacher, test } from "./support/teacher";

const NAMES = ["Al Roe", "Bo Li", "Cy Day", "Di Fay"];
const REMEMBER = "Remember this class on this device";

async function printedClass(teacher: Teacher, url?: string): Promise<string[]> {
  await teacher.open("", url);
  await teacher.paste(NAMES.join("\n"));
  await teacher.enter("Name of the class", "4B");
  return teacher.marks();
}

async function anotherTab(teacher: Teacher, url = PAGE_URL): Promise<Teacher> {
  const other = new Teacher(await teacher.page.context().newPage(), teacher.folder);
  await other.open("", url);
  return other;
}

function storage(teacher: Teacher): Promise<string> {
  return teacher.page.evaluate(() => JSON.stringify(localStorage));
}

test("pasted names go into groups several at a time, and each group gets its level", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste(NAMES.join("\n"));
  await teacher.showPupils();
  await teacher.select("Al Roe", "Cy Day");
  await teacher.control("Name of a new group").fill("Owls");
  await teacher.button("Make “Owls”").click();
  await teacher.select("Cy Day", "Di Fay");
  await teacher.button("Make “Group 1”").click();
  await teacher.enter("Moves for Di Fay", "many");
  await expect(teacher.page.locator('[data-pupil="4"]').getByRole("alert")).toContainText("“many” is not a level");
  await teacher.enter("Moves for Di Fay", "6");
  await teacher.button("Done").click();
  await teacher.control("Owls").fill("2");
  await teacher.control("Moves").fill("5");
  expect(await teacher.levels()).toEqual(["Al Roe 2", "Bo Li 2", "Cy Day 5", "Di Fay 6"]);
});

test("a class is stored only once she says so, comes back for next week in two clicks, and can be forgotten", async ({
  teacher,
}) => {
  const first = await printedClass(teacher);
  await expect(teacher.control(REMEMBER)).not.toBeChecked();
  expect(await storage(teacher)).not.toMatch(/Roe|4B/);
  await teacher.notices.getByRole("button", { name: REMEMBER }).click();

  const later = await anotherTab(teacher);
  await later.button("Start week 2").click();
  expect((await later.download("Download sheets")).name).toMatch(/^4b-week-2-worksheets-\w{4}\.pdf$/);
  expect((await later.marks()).filter((mark) => first.includes(mark))).toEqual([]);
  await later.control("Week in view").selectOption("1");
  expect(await later.marks()).toEqual(first);

  await later.button("Forget").click();
  expect(await storage(later)).not.toMatch(/Roe|4B/);
  await later.button("Undo").click();
  expect(await storage(later)).toContain("Al Roe");
});

test("she has several classes, each with its own settings", async ({ teacher }) => {
  const first = await printedClass(teacher);
  await teacher.button("Another class").click();
  await teacher.paste("Ed Orr\nFi Ng");
  await teacher.control("Columns").selectOption("4");
  await teacher.button("4B").click();
  await expect(teacher.control("Columns")).toHaveValue("3");
  expect(await teacher.marks()).toEqual(first);
  await teacher.button("Class 1").click();
  await expect(teacher.control("Columns")).toHaveValue("4");
  expect(await teacher.readers()).toEqual(["Ed Orr", "Fi Ng"]);
});

test("one who is away is left out, and is printed alone later with the same puzzle", async ({ teacher }) => {
  const marks = await printedClass(teacher);
  await teacher.showPupils();
  await teacher.control("Away this week: Bo Li").check();
  expect(await teacher.readers()).toEqual(["Al Roe", "Cy Day", "Di Fay"]);
  await teacher.select("Bo Li");
  await teacher.button("Print only these").click();
  expect((await teacher.download("Download sheets")).name).toBe(`4b-week-1-bo-li-worksheets-${marks[1] ?? ""}.pdf`);
  await teacher.button("Start week 2").click();
  expect(await teacher.readers()).toEqual(NAMES);
});

test("a new export keeps her changes and the printed puzzles", async ({ teacher }) => {
  const marks = await printedClass(teacher);
  await teacher.showPupils();
  await teacher.enter("Name of Al Roe", "Alfie Roe");
  await teacher.enter("Group of Bo Li", "Owls");
  await teacher.enter("Add a pupil by name", "Ed Orr");
  await teacher.button("Done").click();
  await teacher.paste("Fi Ng\nCy Day\nBo Li\nAl Roe");
  await expect(teacher.field("roster")).toContainText(/Joined the class: “Fi Ng”[^]*Left the class.*“Di Fay”/);
  expect((await teacher.marks()).slice(0, 4)).toEqual(marks);
  await teacher.button("Start week 2").click();
  await teacher.control("Owls").fill("2");
  expect(await teacher.levels()).toEqual(["Fi Ng 4", "Cy Day 4", "Bo Li 2", "Alfie Roe 4", "Ed Orr 4"]);

  await teacher.paste("Gus Oh\nHal Ek");
  await expect(teacher.field("roster").getByRole("alert")).toContainText("probably another class");
  await expect(teacher.button("Download sheets")).toBeDisabled();
  await teacher.button("Start another class with it").click();
  expect(await teacher.readers()).toEqual(["Gus Oh", "Hal Ek"]);
  await expect(teacher.button("4B")).toBeVisible();
});

test("a corrected name keeps its group, and a newcomer to a printed week is warned of", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("Amraa Okafor\nBo Li");
  await teacher.showPupils();
  await teacher.enter("Moves for Amraa Okafor", "2");
  await teacher.paste("Amara Okafor\nBo Li");
  expect(await teacher.levels()).toEqual(["Amara Okafor 2", "Bo Li 4"]);

  await teacher.enter("Add a pupil by name", "Ed Orr");
  await expect(teacher.notices).toContainText("New in week 1: Ed Orr.");
  await teacher.notices.getByRole("button", { name: "Print only these" }).click();
  await expect.poll(() => teacher.readers()).toEqual(["Ed Orr"]);
  await teacher.enter("Name of Ed Orr", "Eddie Orr");
  await expect.poll(() => teacher.readers()).toEqual(["Amara Okafor", "Bo Li", "Eddie Orr"]);
});

test("a booklet's settings come back with the class, and leave its printed week alone", async ({ teacher }) => {
  const marks = await printedClass(teacher);
  await teacher.control(REMEMBER).check();
  await teacher.start("Booklet");
  await teacher.control("Moves").fill("1,2");
  const later = await anotherTab(teacher);
  await expect(later.control("Moves")).toHaveValue("1,2");
  await later.start("Worksheets");
  expect(await later.marks()).toEqual(marks);
});

test("the week after a kit of cards alone has sheets", async ({ teacher }) => {
  await printedClass(teacher);
  await teacher.start("Table kit");
  await teacher.settled();
  await teacher.unfoldAll();
  for (const part of ["Rules", "Mat", "Target sheet", "Puzzles"])
    await teacher.field("print.parts").getByLabel(part, { exact: true }).uncheck();
  await teacher.button("Start week 2").click();
  await expect.poll(() => teacher.readers()).toEqual(NAMES);
});

test("a saved file can take the place of the class that is remembered", async ({ teacher }) => {
  await printedClass(teacher);
  await teacher.control(REMEMBER).check();
  const saved = await teacher.download("Save");
  await teacher.control("Title").fill("Later");
  await teacher.openSettings(saved.name, saved.bytes);
  await teacher.button("Remember this one in its place").click();
  const later = await anotherTab(teacher);
  await expect(later.control("Title")).toHaveValue("");
  await expect(later.button("4B (2)")).toHaveCount(0);
});

test("a class's word puzzle comes back ticked", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste(NAMES.join("\n"));
  await teacher.control("Words").check();
  await teacher.control(REMEMBER).check();
  const later = await anotherTab(teacher);
  await expect(later.control("Words")).toBeChecked();
  await later.control("Words").uncheck();
  await expect(later.control("Move log")).toHaveValue("table");
});

test("a change to a printed week is warned of, and can be taken back or made next week's", async ({ teacher }) => {
  const marks = await printedClass(teacher);
  const { name } = await teacher.download("Download sheets");
  await teacher.control("Title").fill("Friday");
  await expect(teacher.notices).not.toContainText("not the puzzles");
  await teacher.control("Moves").fill("2");
  await expect(teacher.notices).toContainText("not the puzzles that you printed for week 1");
  await teacher.control("Moves").fill("");
  await expect(teacher.notices).not.toContainText("not the puzzles");
  await teacher.button("New puzzles").click();
  await teacher.button("Bring those back").click();
  expect(await teacher.marks()).toEqual(marks);

  await teacher.control("Moves").fill("2");
  await teacher.button("Make this week 2").click();
  expect(await teacher.levels()).toEqual(NAMES.map((pupil) => `${pupil} 2`));
  await teacher.control("Week in view").selectOption("1");
  expect(await teacher.marks()).toEqual(marks);

  await teacher.control("Moves").fill("3");
  expect((await teacher.download("Download sheets")).name).not.toBe(name);
  await teacher.button("Mark answers").click();
  await expect(teacher.control("Week to mark").getByRole("option")).toHaveText(["Week 2", "Week 1", /earlier sheets/]);
});

test("Save is one file, with her wording, which the command line takes and gives back", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("name,group\nAl Roe,owls\nBo Li,foxes");
  await teacher.enter("Name of the class", "Year 4’s");
  await teacher.control("owls").fill("2");
  await teacher.start("Table kit");
  await teacher.unfoldAll();
  const wording = { name: "en.ftl", mimeType: "text/plain", buffer: Buffer.from("title = Slide and wrap") };
  await teacher.page.locator('[id="add-print.templates-file"]').setInputFiles(wording);
  await expect(teacher.control("Title")).toHaveAttribute("placeholder", "Slide and wrap");
  const saved = await teacher.download("Save");
  expect(saved.name).toBe("year-4s.json");
  shiftgrid(teacher.folder, "kit", "--class", saved.name);
  expect((await teacher.download("Download sheets")).bytes.equals(readFileSync(join(teacher.folder, "kit.pdf")))).toBe(
    true,
  );

  shiftgrid(teacher.folder, "kit", "--class", saved.name, "--round", "next", "--paper", "a5", "-o", "next.pdf");
  const later = await anotherTab(teacher);
  await later.openSettings(saved.name, readFileSync(saved.path));
  await expect(later.control("Name of the class")).toHaveValue("Year 4’s");
  await expect(later.control("Paper")).toHaveValue("a5");
  expect((await later.download("Download sheets")).bytes.equals(readFileSync(join(teacher.folder, "next.pdf")))).toBe(
    true,
  );
});

test("a class file that the command line made opens with its printed weeks", async ({ teacher }) => {
  await teacher.open();
  await teacher.openSettings("class-1.json", readFileSync(project("tests/compat/class-1.json")));
  await teacher.control("Week in view").selectOption("1");
  await teacher.control("Title").fill("Another look");
  expect(await teacher.marks()).toEqual(expect.arrayContaining(["W7MM", "T3VW", "X8KM"]));

  writeFileSync(join(teacher.folder, "cut.json"), '{"format": 1, "pupils": [');
  await teacher.openSettings("cut.json", readFileSync(join(teacher.folder, "cut.json")));
  await expect(teacher.notices).toContainText("damaged");
  await expect(teacher.control("Title")).toHaveValue("Another look");
});

test("two tabs take turns with a class, and neither loses the other's work", async ({ teacher }) => {
  await serving(async ({ url }) => {
    await printedClass(teacher, url);
    await teacher.control(REMEMBER).check();
    const other = new Teacher(await teacher.page.context().newPage(), teacher.folder);
    // This tab hears nothing of the first, as may happen with a file.
    await other.page.addInitScript(() => {
      for (const type of ["storage", "focus"]) addEventListener(type, (event) => event.stopImmediatePropagation());
    });
    await other.open("", url);
    await other.button("Mark answers").click();
    await teacher.button("Mark answers").click();
    await teacher.button("Al Roe, puzzle 1: not marked").click();
    await expect.poll(() => storage(other)).toContain('solved\\": true');
    await other.button("Bo Li, puzzle 1: not marked").click();
    for (const tab of [teacher, other]) await expect(tab.page.locator(".result")).toHaveText(["✓", "✓", "", ""]);

    await other.button("Make sheets").click();
    await other.button("Forget").click();
    await expect(teacher.notices).toContainText("forgotten in another tab");
    expect(await storage(teacher)).not.toContain("Roe");
  });
});

test("storage that is full is reported, and the class can still be saved", async ({ teacher }) => {
  await printedClass(teacher);
  await teacher.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 64;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await teacher.control(REMEMBER).click();
  await expect(teacher.notices).toContainText("could not store the class");
  await expect(teacher.control(REMEMBER)).not.toBeChecked();
  expect((await teacher.download("Save as a file")).bytes.toString()).toContain("Al Roe");
});

test("the course starts in the week in view, and her own level stays until she gives it up", async ({ teacher }) => {
  await printedClass(teacher);
  await teacher.button("Start week 2").click();
  await teacher.control("Moves").fill("5");
  await teacher.start("Course");
  await expect(teacher.control("Task")).toHaveValue("name");
  await expect(teacher.control("Moves")).toHaveValue("5");
  await teacher.button("Follow the course").click();
  expect((await teacher.levels()).slice(0, 3)).toEqual(["Al Roe 2", "Al Roe 2", "Al Roe 3"]);
  await teacher.button("Start week 3").click();
  await expect(teacher.control("Task")).toHaveValue("follow");

  // Looking at the other starting points neither ends it nor starts it again.
  const marks = await teacher.marks();
  await teacher.control(REMEMBER).check();
  await teacher.start("Slides");
  await teacher.settled();
  await expect(teacher.page.getByText("is not used")).toHaveCount(0);
  const later = await anotherTab(teacher);
  await expect(later.page.getByRole("radio", { name: "Slides" })).toBeChecked();
  for (const start of ["Booklet", "Table kit", "Worksheets", "Course", "Booklet"]) await later.start(start);
  await expect(later.control("Task")).toHaveValue("solve");
  await later.page.getByRole("radio", { name: "Worksheets" }).click();
  await expect(later.page.getByRole("radio", { name: "Course" })).toBeChecked();
  await expect(later.field("week")).toContainText("lesson 2 of 6");
  expect(await later.marks()).toEqual(marks);
});
