/** The engine's WebAssembly module, compressed with Brotli. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const MODULE = "generated/engine_bg.wasm";
const OPTIMISED = "generated/optimised.wasm";

export function quickEngine(): Buffer {
  return brotliCompressSync(readFileSync(MODULE), { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });
}

/**
 * printpdf embeds a colour profile and the 14 standard fonts. No page uses them, but the linker cannot know that. They
 * hardly compress, so they are overwritten with zeros.
 */
function withoutUnusedData(module: Buffer): Buffer {
  const options = ["--locked", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"];
  const metadata = execFileSync("cargo", ["metadata", ...options], { maxBuffer: Infinity }).toString();
  const { packages } = JSON.parse(metadata) as { packages: { name: string; manifest_path: string }[] };
  const folder = dirname(packages.find(({ name }) => name === "printpdf")?.manifest_path ?? "");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const name of names.filter((path) => /\.icc$|\.subset\.ttf$/.test(path))) {
    const unused = readFileSync(join(folder, name));
    const start = module.indexOf(unused);
    if (start >= 0) module.fill(0, start, start + unused.length);
  }
  return module;
}

/** This takes a minute, so the result is kept until the engine changes. */
export function smallestEngine(): Buffer {
  const inputs = [MODULE, "tools/engine.ts", "package-lock.json"].map((path) => readFileSync(path));
  const kept = `generated/${createHash("sha256").update(Buffer.concat(inputs)).digest("hex")}.br`;
  if (existsSync(kept)) return readFileSync(kept);

  writeFileSync(OPTIMISED, withoutUnusedData(readFileSync(MODULE)));
  const options = ["-Os", "--strip-debug", "--strip-producers", "-o", OPTIMISED];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", OPTIMISED, ...options], { stdio: "inherit" });
  const compressed = brotliCompressSync(readFileSync(OPTIMISED), {
    params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS },
  });
  for (const old of readdirSync("generated").filter((name) => name.endsWith(".br"))) rmSync(`generated/${old}`);
  writeFileSync(kept, compressed);
  return compressed;
}
