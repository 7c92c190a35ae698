/**
 * Printing the library's SVG pages at their true size. A PDF in a frame cannot be printed from a local file, or on a
 * phone.
 */

import type { Engine } from "../engine/engine";
import type { Audience, Page } from "../engine/protocol";

/** A browser holds every page at once to print them, and a PDF viewer does not. */
export const MOST_PRINTED_PAGES = 400;

/** WebKit may read a page's size and still ignore it, as may Android's print dialog, so no test of features can tell. */
export const PRINTS_TRUE_SIZE = !/Android|AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

/** The content security policy allows a style sheet that a script builds, and no new `<style>`. */
const paperSizes = new CSSStyleSheet();
document.adoptedStyleSheets = [paperSizes];

function tray(): HTMLElement {
  const element = document.getElementById("tray");
  if (!element) throw new Error("the page has no tray");
  return element;
}

/** Removes the prepared pages, so that the browser's own Print cannot print stale pages or the key. */
export function emptyTray(): void {
  for (const image of tray().querySelectorAll("img")) URL.revokeObjectURL(image.src);
  tray().replaceChildren();
}

/** Draws every page. The result prints them. */
export async function preparePrint(engine: Engine, file: Audience, pages: Page[]): Promise<() => Promise<void>> {
  const drawings = await Promise.all(pages.map((_, index) => engine.call("page", file, index)));
  return async () => {
    emptyTray();
    const rules = new Set<string>();
    const loading = pages.map(({ widthMm, heightMm }, index) => {
      const [width, height] = [`${widthMm.toFixed(2)}mm`, `${heightMm.toFixed(2)}mm`];
      const name = `paper-${Math.round(widthMm)}-${Math.round(heightMm)}`;
      const paper = `{ size: ${width} ${height}; margin: 0 }`;
      // Firefox adds a blank page after a named one, so only a size other than the first has a name.
      const isUsual = widthMm === pages[0]?.widthMm && heightMm === pages[0].heightMm;
      rules.add(isUsual ? `@page ${paper}` : `@page ${name} ${paper} .${name} { page: ${name} }`);
      // A leaf as tall as the paper spills on to a blank page by a rounding error, so it stops short in the margin.
      rules.add(`.${name} { width: ${width}; height: calc(${height} - 2mm) }`);
      rules.add(`.${name} img { width: ${width}; height: ${height} }`);
      const [leaf, image] = [document.createElement("div"), new Image()];
      leaf.className = name;
      image.alt = "";
      image.src = URL.createObjectURL(new Blob([drawings[index] ?? ""], { type: "image/svg+xml" }));
      tray().appendChild(leaf).append(image);
      return new Promise((resolve) => (image.onload = image.onerror = resolve));
    });
    paperSizes.replaceSync([...rules].join("\n"));
    await Promise.all(loading);
    // The tray is empty if the settings changed in the meantime.
    if (tray().childElementCount === pages.length) print();
    // A phone reads the pages after `print` has returned, so they stay until the user comes back.
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, emptyTray, { once: true, capture: true });
  };
}
