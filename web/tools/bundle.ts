/** Puts the engine, the scripts and the styles into one file, `dist/shiftgrid.html`. Run it through `web/build`. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { build, type BuildOptions } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { quickEngine, smallestEngine } from "./engine";
import { licences } from "./licences";

const OUTPUT = "dist/shiftgrid.html";
/** The oldest that have all that the page uses. */
const BROWSERS = ["chrome110", "firefox121", "safari16.4"];
/** The most that a released page may have. */
const MOST_BYTES = 6_000_000;

const isQuick = process.argv.includes("--quick");

async function bundled(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    loader: { ".png": "binary", ".ftl": "text", ".toml": "text" },
    // The libraries that load WebAssembly would look beside their script, and are always given their bytes.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
    write: false,
  });
  const text = outputFiles.map((file) => file.text).join("");
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`${entry} has text that would end its element early`);
  return text;
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function dataBlock(id: string, text: string): string {
  return `<script type="text/plain" id="${id}">${text}</script>`;
}

/** What to do if the page cannot start, in each of its languages. No script can be relied on to choose one. */
function advice(): string {
  const paragraph = (language: string) => {
    const bundle = new FluentBundle(language);
    bundle.addResource(new FluentResource(readFileSync(`../messages/${language}/page.ftl`, "utf8")));
    return `<p lang="${language}">${escaped(bundle.formatPattern(bundle.getMessage("cannot-start")?.value ?? ""))}</p>`;
  };
  return [...new Set(["en", ...readdirSync("../messages")])].map(paragraph).join("");
}

const probe = readFileSync("src/probe.js", "utf8");
const script = await bundled("src/main.tsx");
const style = await bundled("src/style/index.css");
const unpacker = readFileSync(fileURLToPath(import.meta.resolve("brotli-dec-wasm/web/bg.wasm")));

const parts: Partial<Record<string, string>> = {
  // No source on any network is allowed, and workers inherit this.
  policy: [
    "default-src 'none'",
    `script-src ${hash(probe)} ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  icon: `data:image/svg+xml;base64,${readFileSync("src/icon.svg").toString("base64")}`,
  style: `<style>${style}</style>`,
  probe: `<script>${probe}</script>`,
  advice: advice(),
  licences: escaped(licences()),
  scripts: [
    dataBlock("worker", await bundled("src/engine/worker.ts")),
    dataBlock("unpacker", gzipSync(unpacker, { level: 9 }).toString("base64")),
    dataBlock("engine", (isQuick ? quickEngine() : smallestEngine()).toString("base64")),
    `<script>${script}</script>`,
  ].join("\n"),
};

const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
  const part = parts[name];
  if (part === undefined) throw new Error(`index.html asks for ${name}, which is not made`);
  return part;
});
mkdirSync("dist", { recursive: true });
writeFileSync(OUTPUT, page);
const size = Buffer.byteLength(page);
console.log(`Wrote web/${OUTPUT} (${(size / 1e6).toFixed(2)} MB)${isQuick ? ", for tests only" : ""}.`);
if (!isQuick && size > MOST_BYTES) throw new Error(`the page has ${size} bytes, over ${MOST_BYTES}`);
