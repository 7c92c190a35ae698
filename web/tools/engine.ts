/** The engine's WebAssembly module, compressed with Brotli. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const MODULE = "generated/engine_bg.wasm";
const OPTIMISED = "generated/optimised.wasm";

export function quickEngine(): Buffer {
  return brotliCompressSync(readFileSync(MODULE), { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });
}

/** This takes a minute, so the result is kept until the engine changes. */
export function smallestEngine(): Buffer {
  const inputs = [MODULE, "tools/engine.ts", "package-lock.json"].map((path) => readFileSync(path));
  const kept = `generated/${createHash("sha256").update(Buffer.concat(inputs)).digest("hex")}.br`;
  if (existsSync(kept)) return readFileSync(kept);

  const options = ["-Os", "--strip-debug", "--strip-producers", "-o", OPTIMISED];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", MODULE, ...options], { stdio: "inherit" });
  const compressed = brotliCompressSync(readFileSync(OPTIMISED), {
    params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS },
  });
  for (const old of readdirSync("generated").filter((name) => name.endsWith(".br"))) rmSync(`generated/${old}`);
  writeFileSync(kept, compressed);
  return compressed;
}
