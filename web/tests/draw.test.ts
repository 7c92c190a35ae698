/** One picture of a board. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { shiftgrid } from "./support/command-line";
import { expect, test } from "./support/teacher";

test("pictured moves are the command line's SVG, and a PNG of it at 300 dpi", async ({ teacher }) => {
  await teacher.open("language=fr&target=AB/CD");
  await teacher.button("Draw a board").click();
  await teacher.control("Board to draw").fill("213/456/789");
  await teacher.control("Moves to show").fill("L1 gauche");
  await expect(teacher.page.getByRole("img", { name: /Après L1 gauche/ })).toBeVisible();

  const svg = (await teacher.download("Download SVG")).bytes.toString();
  shiftgrid(teacher.folder, "board", "213/456/789", "L1 gauche", "--language", "fr", "-o", "made.svg");
  expect(svg).toBe(readFileSync(join(teacher.folder, "made.svg"), "utf8"));

  const png = (await teacher.download("Download PNG")).bytes;
  const widthMm = Number(/width="([\d.]+)mm"/.exec(svg)?.[1]);
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(Math.abs(png.readUInt32BE(16) - (widthMm * 300) / 25.4)).toBeLessThan(1.1);
  expect(png.readUInt32BE(png.indexOf("pHYs") + 4)).toBe(Math.round(300 / 0.0254));
  const inkShare = await teacher.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const reds = context?.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 0) ?? [];
    return reds.filter((red) => red < 128).length / reds.length;
  }, Array.from(png));
  expect(inkShare).toBeGreaterThan(0.01);
  expect(inkShare).toBeLessThan(0.3);
});

test("a typo is explained, and the last picture cannot be downloaded", async ({ teacher }) => {
  await teacher.open();
  await teacher.button("Draw a board").click();
  await expect(teacher.button("Download PNG")).toBeEnabled();
  await teacher.control("Moves to show").fill("R9 left");
  await expect(teacher.page.getByRole("alert")).toContainText("R9");
  await expect(teacher.button("Download PNG")).toBeDisabled();
});

test("shapes are drawn only when they are asked for here", async ({ teacher }) => {
  await teacher.open("make=early-years&labels=shapes");
  await teacher.button("Draw a board").click();
  await expect(teacher.button("Download PNG")).toBeEnabled();
  await teacher.control("Board to draw").fill("cs/hm");
  await teacher.control("Draw shapes, as in circle,star / heart,moon").check();
  await expect(teacher.page.getByRole("img", { name: /Row 2: heart, moon/ })).toBeVisible();
});
