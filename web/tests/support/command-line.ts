/** The command line, and the settings as the manual lists them. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { project } from "./browser";

/** Runs in `folder`, and gives standard output. */
export function shiftgrid(folder: string, ...words: string[]): string {
  return execFileSync(process.env.SHIFTGRID ?? "shiftgrid", [...words, "--quiet"], { cwd: folder }).toString();
}

/** Each key with its flag, if it has one. A test of the library holds this table to the declarations. */
export function manualSettings(): { key: string; flag: string | undefined }[] {
  const rows = readFileSync(project("docs/spec.md"), "utf8").matchAll(/^\| `([\w.-]+)` \| (?:`(--[\w-]+)` )?/gm);
  return [...rows].map(([, key = "", flag]) => ({ key, flag }));
}
