/** What users have stored keeps working on the page: the project's pinned deals, and links. */

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { project } from "./support/browser";
import { manualSettings, shiftgrid } from "./support/command-line";
import { expect, type RunRecord, type Teacher, test } from "./support/teacher";

const COMPAT = "tests/compat";
const FILE_KEYS = ["roster", "picture", "print.fonts", "print.templates"];
const DOCUMENTS = ["worksheets", "booklet", "slides"];

interface Case {
  command: string;
  spec: string | undefined;
  values: Map<string, string>;
}

function isKeyToOneBoard(line: string): boolean {
  return /^key .*--starter/.test(line) && !/--(for|count|roster) /.test(line);
}

function parse(line: string): Case {
  // A key with `--for` has that command's puzzles.
  const dealing = line.replace(/^key --for /, "");
  const [command = "", ...words] = [...dealing.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const spec = words[0]?.startsWith("@") ? words[0].slice(1) : undefined;
  const values = new Map<string, string>();
  words.forEach((word, at) => {
    const key = manualSettings().find(({ flag }) => flag === word)?.key;
    const next = words[at + 1] ?? "--";
    if (key) values.set(key, next.startsWith("--") ? "true" : next.replace(/^@/, ""));
  });
  // A key has no picture and no log, so theirs may be values that the sheets refuse.
  if (line.startsWith("key ")) ["picture", "log.rows"].forEach((key) => values.delete(key));
  return { command, spec, values };
}

/** Gives each file that the page asks for. Their paths count from `folder`. */
async function giveFiles(teacher: Teacher, folder: string): Promise<void> {
  for (const key of FILE_KEYS) {
    for (const request of await teacher.field(key).locator(".file.fault").allTextContents()) {
      const path = posix.join(folder, /need “(.*)”/.exec(request)?.[1] ?? "");
      await teacher.give(key, ...filesAt(path));
    }
  }
}

/** A setting that the pages have no use for has no control. That is known only once the run has ended. */
async function set(teacher: Teacher, key: string, value: string): Promise<void> {
  await expect(teacher.preview).not.toHaveAttribute("data-status", "working");
  for (const control of await teacher.field(key).locator("input, select").all()) {
    const type = await control.evaluate((element: HTMLInputElement) => element.type);
    if (type === "checkbox") await control.check();
    else if (type === "select-one") await control.selectOption(value);
    else await control.fill(value);
  }
}

function filesAt(path: string): string[] {
  return statSync(project(path)).isFile() ? [path] : readdirSync(project(path)).map((name) => join(path, name));
}

test("the pinned seeds deal the same boards", async ({ teacher }) => {
  test.slow();
  const cases = readFileSync(project(`${COMPAT}/cases.txt`), "utf8")
    .split("\n$ shiftgrid ")
    .slice(1);
  expect(cases.some((text) => text.includes("--rows 4 --columns 4 --moves random"))).toBe(true);
  await teacher.open();
  for (const [number, text] of cases.entries()) {
    const [line = "", ...lines] = text.trim().split("\n");
    const { command, spec, values } = parse(line);
    const written = [...values].map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join("\n");
    // With its command at the top, a spec opens on its own starting point, which then suggests nothing.
    // A kit has the puzzles of `key`: the starter, and then the scrambles.
    const opening = `# shiftgrid ${DOCUMENTS.includes(command) ? command : "kit"}\n`;
    const settings = spec ? readFileSync(project(`${COMPAT}/${spec}`)) : Buffer.from(written);
    await teacher.openSettings(`${number}.toml`, Buffer.concat([Buffer.from(opening), settings]));
    await teacher.unfoldAll();
    await giveFiles(teacher, posix.join(COMPAT, posix.dirname(spec ?? "")));
    for (const [key, value] of spec ? values : []) {
      if (FILE_KEYS.includes(key)) await teacher.give(key, ...filesAt(posix.join(COMPAT, value)));
      else await set(teacher, key, value);
    }

    const { puzzles } = await teacher.record();
    const dealt = puzzles.map(({ mark, starter }) => `${mark} ${starter.map((row) => row.join(",")).join(" / ")}`);
    // The key to one board has only a kit's first puzzle.
    if (isKeyToOneBoard(line)) dealt.splice(1);
    expect(dealt, line).toEqual(lines.filter((expected) => !expected.startsWith("prints ")));
  }
});

// Add links here; never change or remove one.
test("a stored link gives the same puzzles", async ({ teacher }) => {
  await teacher.open("make=kit&scramble.seed=2026");
  expect(await teacher.marks()).toEqual(["N2FF", "Y2QH", "N5MQ", "Q6NY", "H9JQ"]);

  const own = "puzzle.1.shifts=R1+left&puzzle.2.starter%5B%5D=%5B%22712%22%2C%22356%22%2C%22489%22%5D";
  await teacher.open(`make=slips&print.per-page=4&scramble.seed=1&groups.owls=2&${own}&without=roster&picture=example`);
  await expect(teacher.control("Slips")).toBeChecked();
  await expect(teacher.control("owls")).toHaveValue("2");
  await expect(teacher.field("picture")).toContainText("harbour.png");
  expect(await teacher.marks()).toEqual(["L5DH", "N2FF"]);
});

test("a stored link to a course gives the same week", async ({ teacher }) => {
  const weeks = "week=1&week.1.task=follow&week=2&week=3&week.3.scramble.moves=last-3&week.3.puzzle.1.shifts=R1+left";
  await teacher.open(`make=worksheets&scramble.seed=21&scramble.count=2&scramble.round=3&${weeks}`);
  expect((await teacher.marks()).toSorted()).toEqual(["L5DH", "Q3HW", "T6HQ"]);
});

test("a stored link has no suggestion that it did not have", async ({ teacher }) => {
  await teacher.open("make=slides&scramble.seed=2026");
  expect(await teacher.marks()).toEqual(["N2FF", "Y2QH", "N5MQ", "Q6NY", "H9JQ"]);
  await teacher.open("make=words&target=AB%2FCD&scramble.seed=1&scramble.count=1&scramble.moves=1");
  expect((await teacher.record()).puzzles[0]?.starter.flat().sort()).toEqual(["A", "B", "C", "D"]);
});

test("the first release's stored settings give the same week, with its levels, visit after visit", async ({
  teacher,
}) => {
  const stored =
    "make=ladder&scramble.seed=7&scramble.round=3&groups.owls=2&groups.foxes=3&groups.otters=&without=roster";
  const flags = ["--seed", "7", "--round", "3", "--roster", project("examples/class.csv"), "--json"];
  writeFileSync(join(teacher.folder, "levels.toml"), "[groups]\nowls = 2\nfoxes = 3\notters = 4");
  const { puzzles } = JSON.parse(shiftgrid(teacher.folder, "worksheets", "levels.toml", ...flags)) as RunRecord;
  await teacher.page.addInitScript((text) => {
    if (location.protocol === "file:" && localStorage.length === 0) localStorage.setItem("shiftgrid.settings", text);
  }, stored);
  for (let visit = 0; visit < 2; visit++) {
    await teacher.page.goto("about:blank");
    await teacher.open();
    await teacher.give("roster", "examples/class.csv");
    expect(await teacher.marks()).toEqual(puzzles.map(({ mark }) => mark));
  }
});

test("a remembered class comes back as it was left", async ({ teacher }) => {
  const stored = {
    "shiftgrid.class.1-2": readFileSync(project(`${COMPAT}/class-1-page.json`), "utf8"),
    "shiftgrid.last-class": "1-2",
    "shiftgrid.choices": "make=booklet&without=class",
    "shiftgrid.language": "en",
  };
  await teacher.page.addInitScript((items) => void Object.assign(localStorage, items), stored);
  await teacher.open();
  await expect(teacher.control("Moves")).toHaveValue("2,3");
  await teacher.start("Worksheets");
  expect(await teacher.marks()).toEqual(["F3MP", "K6XF"]);
  await teacher.button("Mark answers").click();
  await expect(teacher.page.locator(".result")).toHaveText(["", "", "✓"]);
});
