/** Builds the command line, which the page is compared with, unless `SHIFTGRID` gives its path. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { PAGE_PATH, project } from "./browser";

interface CargoMessage {
  executable?: string | null;
  target?: { kind: string[] };
  profile?: { test: boolean };
}

export default function setUp(): void {
  if (!existsSync(PAGE_PATH)) throw new Error("there is no page to test; run web/build");
  if (process.env.SHIFTGRID) return;
  // This reuses what `cargo test` built. `cargo build` would compile it again, as its dependencies have other features.
  const output = execFileSync(
    "cargo",
    ["test", "--no-run", "--locked", "--message-format", "json-render-diagnostics"],
    {
      cwd: project(""),
      maxBuffer: Infinity,
    },
  );
  const lines = output.toString().trim().split("\n");
  const messages = lines.map((line) => JSON.parse(line) as CargoMessage);
  const program = messages.find(({ target, profile }) => target?.kind.includes("bin") && !profile?.test)?.executable;
  if (!program) throw new Error("cargo did not build the command line");
  process.env.SHIFTGRID = program;
}
