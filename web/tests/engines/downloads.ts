/** Watching the folder that a browser downloads to. */

import { mkdtempSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { until } from "./waiting";

export interface Downloaded {
  name: string;
  bytes: Buffer;
}

/** What the browsers call a file while they write it. An empty file may hold its place meanwhile. */
const UNFINISHED = /^\.|\.(crdownload|part|wkdownload)$/;

/** Gives a file that is new in `folder` after `start`, and not empty. */
export async function downloadAfter(start: () => Promise<void>, folder: string, what: string): Promise<Downloaded> {
  const before = readdirSync(folder);
  await start();
  let name = "";
  await until(() => {
    const added = readdirSync(folder).filter((name) => !before.includes(name));
    if (added.some((name) => UNFINISHED.test(name))) return `${what} has not finished`;
    name = added.find((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size) ?? "";
    return name ? undefined : `${what} has not started`;
  });
  // Moving it frees its name, to which a browser would add a number next time.
  const kept = join(mkdtempSync(join(folder, "kept-")), name);
  renameSync(join(folder, name), kept);
  return { name, bytes: readFileSync(kept) };
}
