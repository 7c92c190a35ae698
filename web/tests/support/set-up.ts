/** Builds the command line, which the page is compared with. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { PAGE_PATH, project } from "./browser";

export default function setUp(): void {
  if (!existsSync(PAGE_PATH)) throw new Error("there is no page to test; run web/build");
  const messages = execFileSync("cargo", ["build", "--locked", "--message-format", "json-render-diagnostics"], {
    cwd: project(""),
    maxBuffer: Infinity,
  });
  const built = messages.toString().trim().split("\n");
  const programs = built.map((line) => (JSON.parse(line) as { executable?: string | null }).executable);
  process.env.SHIFTGRID = programs.findLast(Boolean) ?? undefined;
}
