/** Nothing leaves the page, no name or photo is kept, and text stays text. */

import { PAGE_URL } from "./support/browser";
import { serving } from "./support/server";
import { expect, Teacher, test } from "./support/teacher";

const MARKUP = `</title><img src=x onerror="alert(1)"><script>alert(2)</script>&amp;`;

function kept(teacher: Teacher): Promise<string> {
  return teacher.page.evaluate(async () => {
    const places = [location.href, localStorage, sessionStorage, document.cookie, await indexedDB.databases()];
    return decodeURIComponent(JSON.stringify(places));
  });
}

test("the policy stops the page and its workers from reaching even their own server", async ({ page }, info) => {
  await serving(async ({ url, requests }) => {
    await new Teacher(page, info.outputDir).open("", url);
    const reach = (address: string) =>
      fetch(address).then(
        () => "reached",
        () => "stopped",
      );
    expect(await page.evaluate(reach, `${url}page`)).toBe("stopped");
    expect(await page.workers()[0]?.evaluate(reach, `${url}worker`)).toBe("stopped");
    await page.evaluate((src) => new Promise((onerror) => Object.assign(new Image(), { onerror, src })), `${url}image`);
    expect(requests).toEqual(["/"]);
  });
});

test("settings are kept and carried by the link, and names and photos are not", async ({ teacher, browser }) => {
  await teacher.open();
  await teacher.control("Title").fill("Friday & more");
  await teacher.give("roster", "examples/class.csv");
  await teacher.control("owls").fill("2");
  await teacher.give("picture", "tests/data/pictures/grey.jpg");
  const marks = await teacher.marks();
  await teacher.control("Name of pupil 1").fill("Amarachi Okafor");
  await teacher.settled();
  expect(await kept(teacher)).toContain("groups.owls=2");
  expect(await kept(teacher)).not.toMatch(/Amara|Okafor|Whitlock|class\.csv|grey/);

  const link = teacher.page.url();
  const colleague = new Teacher(await browser.newPage({ locale: "en-US" }), teacher.folder);
  const later = new Teacher(await teacher.page.context().newPage(), teacher.folder);
  for (const [visitor, url] of [
    [colleague, link],
    [later, PAGE_URL],
  ] as const) {
    await visitor.open("", url);
    await expect(visitor.control("Title")).toHaveValue("Friday & more");
    await expect(visitor.field("picture")).toContainText("add it again");
    await expect(visitor.field("roster")).toContainText("add it again");
    await expect(visitor.preview).toContainText("lack the photo, the class list and your changes to the pupils");
    await visitor.give("roster", "examples/class.csv");
    await expect(visitor.preview).toContainText("lack the photo and your changes to the pupils");
    expect(await visitor.marks()).toEqual(marks);
    await visitor.page.close();
  }
});

test("groups that are called after pupils are not kept", async ({ teacher }) => {
  await teacher.open();
  await teacher.control("Paste names, one on each line").fill("name,group\nAl Roe,Al’s table\nBo Li,Al’s table");
  await teacher.control("Al’s table").fill("2");
  await teacher.settled();
  expect(await kept(teacher)).toContain("without=roster");
  expect(await kept(teacher)).not.toContain("table");
});

test("markup in a link, a spec or a name stays text", async ({ teacher }) => {
  const elements = teacher.page.locator("#app :is(script, img, parsererror)");
  await teacher.open(new URLSearchParams({ title: MARKUP, [MARKUP]: "1", [`groups.${MARKUP}`]: "2" }).toString());
  await expect(teacher.control("Title")).toHaveValue(MARKUP);
  await expect(teacher.page.getByLabel("Messages")).toContainText(`not understood: ${MARKUP}`);
  await expect(elements).toHaveCount(0);

  await teacher.openSettings("a.toml", `picture = '${MARKUP}'`);
  await expect(teacher.field("picture").getByRole("alert")).toContainText(MARKUP);
  await expect(elements).toHaveCount(0);

  await teacher.button("Start again").click();
  await teacher.control("Paste names, one on each line").fill("Al Roe");
  await teacher.control("Name of pupil 1").fill(MARKUP);
  const sheet = teacher.preview.getByRole("img", { name: MARKUP });
  await expect(sheet).toBeVisible();
  await expect(sheet.locator("title")).toHaveJSProperty("textContent", `1. ${MARKUP}`);
  await expect(elements).toHaveCount(0);
});
