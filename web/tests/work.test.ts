/** Long work, and workers that die. */

import { expect, type Teacher, test } from "./support/teacher";

/** Starts work that would take hours. */
async function startEndlessWork(teacher: Teacher): Promise<void> {
  await teacher.control("Columns").selectOption("4");
  await teacher.control("Number of puzzles").fill("40000");
  await teacher.control("Moves").fill("12");
  await expect(teacher.notices.getByRole("progressbar")).toHaveAttribute("max", "40000");
}

test("long work shows progress, and ends on Cancel or a newer change", async ({ teacher }) => {
  await teacher.open();
  await startEndlessWork(teacher);
  await teacher.button("Cancel").click();
  await expect(teacher.notices).toContainText("Out of date. You cancelled");
  await expect(teacher.button("Download sheets")).toBeDisabled();

  await teacher.button("Try again").click();
  await expect(teacher.notices.getByRole("progressbar")).toBeVisible();
  await teacher.control("Number of puzzles").fill("2");
  await teacher.control("Moves").fill("3");
  expect((await teacher.record()).puzzles.map((puzzle) => puzzle.solution.length)).toEqual([3, 3]);
  await expect.poll(() => teacher.page.workers().length).toBe(1);
});

test("a change of look goes to the worker that has the deal, and gives the same puzzles", async ({ teacher }) => {
  await teacher.open("columns=4&scramble.moves=9&scramble.count=5");
  const [marks, [worker]] = [await teacher.marks(), teacher.page.workers()];
  await teacher.control("Paper").selectOption("letter");
  expect(await teacher.marks()).toEqual(marks);
  expect(teacher.page.workers()).toEqual([worker]);
});

test("a long PDF shows progress, and can be cancelled", async ({ teacher }) => {
  // The worker reports on the file, and its last word never comes.
  await teacher.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL) {
        super(url);
        this.addEventListener("message", (event: MessageEvent<{ result?: unknown }>) => {
          if (event.data.result instanceof Uint8Array) event.stopImmediatePropagation();
        });
      }
    };
  });
  await teacher.open("scramble.count=3000");
  await teacher.button("Download sheets").click();
  await expect(teacher.notices.getByRole("progressbar")).toHaveAttribute("max", "3000");
  await teacher.button("Cancel").click();
  await expect(teacher.notices).toContainText("nothing was saved");
  await teacher.settled();
});

test("the page recovers when its workers vanish without a word", async ({ teacher }) => {
  await teacher.open();
  const marks = await teacher.marks();
  for (const worker of teacher.page.workers()) await worker.evaluate(() => void setTimeout(close));
  await expect.poll(() => teacher.page.workers().length).toBe(0);

  await teacher.page.getByLabel("Go to page").fill("20");
  await expect(teacher.preview.getByRole("img", { name: /^Page 20 / })).toBeVisible();
  expect(await teacher.marks()).toEqual(marks);
});

test("work that kills every worker is given up, and can be tried again", async ({ teacher }) => {
  await teacher.page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(request: { name: string }) {
        if (request.name === "make" && document.body.dataset.isDeadly) this.dispatchEvent(new Event("error"));
        else super.postMessage(request);
      }
    };
  });
  await teacher.open();
  await teacher.page.evaluate(() => void (document.body.dataset.isDeadly = "yes"));
  await teacher.control("Paper").selectOption("a5");
  await expect(teacher.notices).toContainText("Out of date. The work stopped");
  await expect(teacher.button("Download sheets")).toBeDisabled();

  await teacher.page.evaluate(() => delete document.body.dataset.isDeadly);
  await teacher.button("Try again").click();
  await teacher.settled();
});
