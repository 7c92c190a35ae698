/** The page in the teacher's language. A test of the library holds each translation to the English. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE_URL, project } from "./support/browser";
import { manualSettings } from "./support/command-line";
import { expect, test } from "./support/teacher";

/** Each message, and each attribute as `message.attribute`. */
function messages(): string[] {
  let message = "";
  const lines = readFileSync(project("messages/en/page.ftl"), "utf8").matchAll(/^( +\.)?([\w-]+) =/gm);
  return [...lines].map(([, dot, name = ""]) => (dot ? `${message}.${name}` : (message = name)));
}

function source(): string {
  const paths = ["web/src", "web/tools"].flatMap((folder) =>
    readdirSync(project(folder), { recursive: true, encoding: "utf8" }).map((name) => join(project(folder), name)),
  );
  return paths
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
}

test("the catalogue has each message that the page says, and no other", () => {
  const [ids, code] = [messages(), source()];
  const calls = [...code.matchAll(/\bsay\(([^,()]*)|\bsays(?:=|: )(\{[^}]*\}|"[^"]*")/g)].map(
    ([, id, prop]) => id ?? prop ?? "",
  );
  // A word that is compared with is no message.
  const said = calls.flatMap((call) => [...call.matchAll(/(?<!== )"([\w.-]+)"/g)].map(([, id]) => id));
  expect(said.length).toBeGreaterThan(150);
  const ofSettings = manualSettings().map(({ key }) => `setting-${key.replace(".NAME", "").replace(".", "-")}`);
  expect([...said, ...ofSettings].filter((id) => !ids.includes(id ?? ""))).toEqual([]);

  // Other ids are put together from a start and a word. One that is missing logs an error, which fails any test.
  const starts = [...code.matchAll(/`([a-z-]+-)\$\{/g)].map(([, start]) => start ?? "");
  const isUsed = (id: string) => code.includes(`"${id}"`) || starts.some((start) => id.startsWith(start));
  expect(ids.filter((id) => !id.includes(".") && !isUsed(id))).toEqual([]);
});

for (const [locale, ofPage, ofSheets, paper] of [
  ["es-MX", "es", "es", "letter"],
  ["de-AT", "de", "de", "a4"],
  ["en-US", "en", "en", "letter"],
  ["ar-EG", "en", "ar", "a4"],
  ["ja-JP", "en", "en", "a4"],
] as const) {
  test.describe(() => {
    test.use({ locale });
    test(`${locale} starts in ${ofPage}, with sheets in ${ofSheets} on ${paper}`, async ({ teacher }) => {
      await teacher.page.goto(PAGE_URL);
      await expect(teacher.field("language").getByRole("combobox")).toHaveValue(ofSheets);
      await expect(teacher.field("print.paper").getByRole("combobox")).toHaveValue(paper);
      await expect(teacher.page.locator("html")).toHaveAttribute("lang", ofPage);
    });
  });
}

test("her choice of language reaches the form, its errors and the verdict, and not the sheets", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Language of this page").selectOption("de");
  await teacher.page.reload();
  await expect(teacher.field("language").getByRole("combobox")).toHaveValue("en");
  await teacher.control("Zugzahl").fill("viele");
  await expect(teacher.field("scramble.moves").getByRole("alert")).toContainText(/„viele“ ist keine Stufe/);
  await teacher.button("Korrigieren").click();
  await teacher.field("check-board").getByRole("textbox").fill("712/356/489");
  await teacher.button("C1 up").click();
  await expect(teacher.page.locator(".verdict")).toContainText("Nicht gelöst");
});

test("the word puzzle's example is in the language of the sheets", async ({ teacher }) => {
  await teacher.open("scramble.count=1");
  await teacher.control("Words").check();
  for (const [tag, letters] of [
    ["en", "BOOKMOONTREE"],
    ["es", "CASALUNAGATO"],
    ["ar", "كتابشجرةنجمة"],
  ] as const) {
    await teacher.control("Language of the sheets").selectOption(tag);
    await teacher.settled();
    expect((await teacher.record()).puzzles[0]?.starter.flat().sort()).toEqual(Array.from(letters).sort());
  }
});
