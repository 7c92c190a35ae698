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

test("settings are kept and carried by the link, and a class and a photo are not", async ({ teacher, browser }) => {
  await teacher.open();
  await teacher.control("Title").fill("Friday & more");
  await teacher.paste("name,group\nAl Green,Green\nBo Li,Al’s table");
  await teacher.control("Green").fill("2");
  await teacher.control("Al’s table").fill("3");
  await teacher.drop("tests/data/pictures/grey.jpg");
  expect(await teacher.levels()).toEqual(["Al Green 2", "Bo Li 3"]);
  await teacher.start("Course");
  await teacher.control("Green").fill("1");
  expect(await kept(teacher)).not.toMatch(/Green|Bo.Li|table|grey|Class.1|seed/);

  const saved = await teacher.download("Save");
  const colleague = new Teacher(await browser.newPage({ locale: "en-US" }), teacher.folder);
  const later = new Teacher(await teacher.page.context().newPage(), teacher.folder);
  for (const [visitor, url] of [
    [colleague, teacher.page.url()],
    [later, PAGE_URL],
  ] as const) {
    await visitor.open("", url);
    await expect(visitor.control("Title")).toHaveValue("Friday & more");
    await expect(visitor.notices).toContainText("Missing from these pages: Photo and Class.");
    await visitor.give("picture", "tests/data/pictures/grey.jpg");
    await expect(visitor.notices).toContainText("Missing from these pages: Class.");
    await visitor.openSettings(saved.name, saved.bytes);
    await expect(visitor.notices).not.toContainText("Missing");
    await expect(visitor.control("Green")).toHaveValue("1");
    await visitor.page.close();
  }
});

test("the groups and pupils of opened settings stay out of the link", async ({ teacher }) => {
  await teacher.open();
  await teacher.openSettings("own.toml", "print.only = 'Amara'\n[groups]\nAmara = 2\n[[week]]\ngroups.Amara = 3");
  await expect(teacher.control("Amara")).toHaveValue("3");
  expect(await kept(teacher)).toContain("week=1");
  expect(await kept(teacher)).not.toContain("Amara");
});

test("markup in a link, a spec or a name stays text", async ({ teacher }) => {
  const elements = teacher.page.locator(":is(#app, #notices) :is(script, img, parsererror)");
  await teacher.open(new URLSearchParams({ title: MARKUP, [MARKUP]: "1", [`groups.${MARKUP}`]: "2" }).toString());
  await expect(teacher.control("Title")).toHaveValue(MARKUP);
  await expect(teacher.notices).toContainText(`not understood: ${MARKUP}`);
  await expect(elements).toHaveCount(0);

  await teacher.openSettings("a.toml", `picture = '${MARKUP}'`);
  await expect(teacher.field("picture").getByRole("alert")).toContainText(MARKUP);
  await expect(elements).toHaveCount(0);

  await teacher.button("Start again").click();
  await teacher.paste("Al Roe");
  await teacher.showPupils();
  await teacher.enter("Name of Al Roe", MARKUP);
  await teacher.button("Done").click();
  const sheet = teacher.preview.getByRole("img", { name: MARKUP });
  await expect(sheet).toBeVisible();
  await expect(sheet.locator("title")).toHaveJSProperty("textContent", `1. ${MARKUP}`);
  await expect(elements).toHaveCount(0);
});
