/** Where the browser and the project's files are. */

import type { LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export function project(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const PAGE_PATH = project("web/dist/shiftgrid.html");
export const PAGE_URL = pathToFileURL(PAGE_PATH).href;

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("Chromium is not on the PATH; install it, or set CHROMIUM to its program");
  return path;
}

export const LAUNCH: LaunchOptions = {
  executablePath: chromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
