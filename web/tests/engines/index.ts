/** Chromium, Firefox and WebKit behind one interface. */

import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { Browser } from "./browser";
import type { Folders } from "./driver";
import { startChromium, startFirefox } from "./puppeteer";
import { startWebKit } from "./webkit";

export type { Browser } from "./browser";
export type { Downloaded } from "./downloads";
export type { Folders } from "./driver";

export const ENGINES = ["chromium", "firefox", "webkit"] as const;
export type Engine = (typeof ENGINES)[number];

const START = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/** Opens a browser with one tab. The folders are made if they are missing. */
export async function launch(engine: Engine, { profile, downloads }: Folders): Promise<Browser> {
  const folders = { profile: resolve(profile), downloads: resolve(downloads) };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  return new Browser(await START[engine](folders), folders.downloads);
}
