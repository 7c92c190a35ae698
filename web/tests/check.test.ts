/** Marking a class, checking a pupil's moves, and the key to one sheet. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { project } from "./support/browser";
import { shiftgrid } from "./support/command-line";
import { expect, test } from "./support/teacher";

test("a class is marked by ticks and by routes, which are kept and give the report", async ({ teacher }) => {
  await teacher.open();
  await teacher.paste("name,language\nAl Roe,\nBo Li,de\nCy Day,");
  const [route = []] = (await teacher.record()).puzzles.map(({ solution }) => solution);
  await teacher.control("Remember this class on this device").check();
  await teacher.button("Mark answers").click();
  await teacher.button("Cy Day, puzzle 1: not marked").dblclick();
  await teacher.button(/enter the moves of Al Roe/).click();
  for (const move of route) await teacher.button(move).click();
  // A click on the box changes the result, and keeps the moves.
  for (const state of ["solved", "not solved", "not marked"])
    await teacher.button(`Al Roe, puzzle 1: ${state}`).click();

  await teacher.button(/enter the moves of Bo Li/).click();
  await expect(teacher.control("The pupil’s moves")).toHaveValue("");
  await teacher.control("Give only the next move, for a pupil who is stuck").check();
  await teacher.button("Z1 links").click();
  await expect(teacher.page.locator(".verdict")).toContainText("Next move");

  await teacher.page.reload();
  await teacher.button("Mark answers").click();
  await expect(teacher.page.locator(".result")).toHaveText(["✓", "", "✗"]);
  const [report, table] = [
    await teacher.download("Download report"),
    await teacher.download("Download for a spreadsheet"),
  ];
  await teacher.button(/enter the moves of Al Roe/).click();
  await expect(teacher.control("The pupil’s moves")).toHaveValue(route.join(", "));
  const { name } = await teacher.download("Save");
  for (const [{ bytes }, made] of [
    [report, "made.pdf"],
    [table, "made.csv"],
  ] as const) {
    shiftgrid(teacher.folder, "report", "--class", name, "-o", made);
    expect(bytes.equals(readFileSync(join(teacher.folder, made))), made).toBe(true);
  }
});

test("only puzzles that were printed are offered", async ({ teacher }) => {
  const offered = teacher.control("A sheet that you have just printed").getByRole("option");
  await teacher.open("scramble.count=2");
  const marks = await teacher.marks();
  await teacher.button("New puzzles").click();
  await teacher.settled();
  await teacher.button("Mark answers").click();
  await expect(offered).toContainText(marks);
  await teacher.page.reload();
  await teacher.button("Mark answers").click();
  await expect(offered).toContainText(marks);

  await teacher.page.evaluate(() => sessionStorage.clear());
  await teacher.page.reload();
  await teacher.paste("Al Roe");
  await teacher.settled();
  await teacher.button("Mark answers").click();
  await expect(teacher.control("The sheet’s starter")).toBeVisible();
  await expect(offered.or(teacher.page.locator(".result"))).toHaveCount(0);
});

test("a sheet's moves are replayed in pictures, in the sheets' language", async ({ teacher }) => {
  await teacher.open("make=kit&language=es");
  await teacher.download("Download sheets");
  await teacher.button("Mark answers").click();
  await teacher.control("A sheet that you have just printed").selectOption("Warm-up · N2FF");
  await teacher.control("The pupil’s moves").fill("C1 arriba");
  await expect(teacher.page.getByText("The shortest way to finish from there: F1 izquierda")).toBeVisible();
  await teacher.control("The pupil’s moves").fill("C1 arriba, F1 izquierda");
  await expect(teacher.page.getByText("Solved: the target is reached in 2 moves, the fewest possible.")).toBeVisible();
  await expect(teacher.page.getByRole("img", { name: /F1 izquierda: 1,2,3 \/ 4,5,6 \/ 7,8,9$/ })).toBeVisible();
});

test("a stuck pupil gets one move, and a near miss is corrected", async ({ teacher }) => {
  await teacher.open();
  await teacher.button("Mark answers").click();
  await teacher.control("The sheet’s starter").fill("426/539/187");
  await teacher.control("The pupil’s moves").fill("c3u r2l c1d c3u");
  await expect(teacher.page.locator(".verdict p").first()).toContainText("move 2 R2 right instead of R2 left");

  await teacher.control("The sheet’s starter").fill("712/356/489");
  await expect(teacher.control("The pupil’s moves")).toHaveValue("");
  await teacher.control("Give only the next move, for a pupil who is stuck").check();
  await expect(teacher.page.locator(".verdict")).toHaveText("Next move: C1 up");
});

test("a written log's slip is named, and errors stand by their fields", async ({ teacher }) => {
  await teacher.open();
  await teacher.button("Mark answers").click();
  await teacher.control("The sheet’s starter").fill("729 153 486");
  await teacher.page.locator("#open-log-file").setInputFiles(project("examples/class-log.txt"));
  await expect(teacher.page.getByText("Likely slip: opposite direction")).toBeVisible();

  await teacher.control("The pupil’s moves").fill("C1 up\nR7 left");
  await expect(teacher.field("check-log").getByRole("alert")).toContainText("line 2");
  await teacher.control("The sheet’s starter").fill("213 456 789");
  await expect(teacher.field("check-board").getByRole("alert")).toContainText("Check the copy");
  await expect(teacher.button("Download this key")).toBeDisabled();
});

test("the key to a board of any size is the command line's, and is hidden at first", async ({ teacher }) => {
  const board = "2,3,4,1 / 5,6,7,12 / 9,10,11,8";
  await teacher.open("rows=5");
  await teacher.button("Mark answers").click();
  await teacher.control("The sheet’s starter").fill(board);
  const { bytes } = await teacher.download("Download this key");
  shiftgrid(teacher.folder, "key", "--starter", board);
  expect(bytes.equals(readFileSync(join(teacher.folder, "key.pdf")))).toBe(true);

  await expect(teacher.page.getByRole("img", { name: /Host key/ })).toHaveCount(0);
  await teacher.button("Show this key").click();
  await expect(teacher.page.getByRole("img", { name: /Host key/ })).toBeVisible();
});

test("a sheet of shapes is checked by its look", async ({ teacher }) => {
  await teacher.open("make=kit&labels=shapes");
  await teacher.button("Mark answers").click();
  await teacher.control("The sheet’s starter").fill("tcc/css/stt");
  await teacher.control("The pupil’s moves").fill("c1u r1l");
  await expect(teacher.page.locator(".verdict")).toContainText("It can be done in 1.");
});

test("a course outlasts a reload, and its week says how a sheet is marked", async ({ teacher }) => {
  await teacher.open();
  const weeks = '[[week]]\ntask = "name"\n[[week]]\ntask = "top-row"\nmethod = true\n';
  await teacher.openSettings("course.toml", `# shiftgrid worksheets\n[scramble]\nround = 2\ncount = 1\n${weeks}`);
  await teacher.page.reload();
  await teacher.settled();
  await expect(teacher.field("week")).toContainText("lesson 2 of 2");

  await teacher.button("Mark answers").click();
  await teacher.control("The sheet’s starter").fill("231/564/978");
  await teacher.control("The pupil’s moves").fill("R2 left");
  await expect(teacher.page.getByText("Bring 1 home: R1 right")).toBeVisible();
  await teacher.control("The pupil’s moves").fill("R1 right");
  await expect(teacher.page.getByText("the top row is made in 1 move")).toBeVisible();
});
