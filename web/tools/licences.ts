/** The licences that travel with the page, as it is passed on without this repository. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const TEXTS = [
  ["shiftgrid, under this licence or Apache-2.0", "../LICENSE-MIT"],
  ["Andika", "../fonts/Andika-OFL.txt"],
  ["Noto Sans", "../fonts/NotoSans-OFL.txt"],
  ["Noto Sans Arabic", "../fonts/NotoSansArabic-OFL.txt"],
  ["Preact", "node_modules/preact/LICENSE"],
  ["Fluent", "../LICENSE-APACHE"],
  ["brotli-dec-wasm", "node_modules/brotli-dec-wasm/LICENSE-MIT.txt"],
] as const;

/** The licence of jpeg-encoder asks for these words. */
const JPEG_CREDIT = "This software is based in part on the work of the Independent JPEG Group.";

function crates(): string {
  const selection = [
    "--package",
    "shiftgrid-web",
    "--target",
    "wasm32-unknown-unknown",
    "--edges",
    "normal,no-proc-macro",
  ];
  const tree = execFileSync("cargo", ["tree", "--locked", ...selection, "--prefix", "none", "--format", "{p}: {l}"]);
  const lines = tree.toString().replaceAll(" (*)", "").trim().split(/\r?\n/);
  // Our own crates would show their folders.
  return [...new Set(lines.filter((line) => !line.startsWith("shiftgrid")))].sort().join("\n");
}

export function licences(): string {
  const texts = TEXTS.map(([name, path]) => `== ${name}\n\n${readFileSync(path, "utf8").trim()}`);
  return [...texts, `== Rust libraries\n\n${crates()}\n\n${JPEG_CREDIT}`].join("\n\n");
}
