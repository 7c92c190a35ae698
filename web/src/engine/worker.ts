/** The worker: it passes each request to the engine, and posts the reply. */

import load, { declarations, Runner, openSpec, template, typeface } from "../../generated/engine.js";
import type {
  Calls,
  Declarations,
  SpecData,
  Figure,
  CheckReport,
  Problem,
  Reading,
  Reply,
  Request,
  Summary,
} from "./protocol";
import { MOST_FILE_BYTES } from "./protocol";

let memory: WebAssembly.Memory | undefined;
let current: Runner | undefined;

function runner(): Runner {
  if (!current) throw new Error("no order has been begun");
  return current;
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.slice(0, MOST_FILE_BYTES).arrayBuffer());
}

const calls: Calls = {
  async load(module) {
    memory = (await load({ module_or_path: module })).memory;
  },
  declarations: () => JSON.parse(declarations()) as Declarations,
  typeface: (isBold) => new Uint8Array(typeface(isBold)),
  template,
  openSpec: async (file) => JSON.parse(openSpec(file.name, await bytesOf(file))) as SpecData,
  async begin({ spec, files }) {
    current?.free();
    // If this spec is refused, queued calls must not use the old one.
    current = undefined;
    current = new Runner(JSON.stringify(spec));
    for (const [path, blob] of files) current.addFile(path, await bytesOf(blob));
  },
  toml: () => runner().toml(),
  roster: (path) => JSON.parse(runner().roster(path)) as Reading,
  check: async (name, log, widthMm) => JSON.parse(runner().check(name, await bytesOf(log), widthMm)) as CheckReport,
  board: (board, moves) => JSON.parse(runner().board(board, moves)) as Figure,
  make: (job) => JSON.parse(runner().make(job)) as Summary,
  page: (file, index) => runner().page(file, index),
  pdf: (file) => new Blob([runner().pdf(file) as Uint8Array<ArrayBuffer>], { type: "application/pdf" }),
  crop: () => runner().crop(),
  record: (player, key) => runner().record(player, key),
};

async function answer({ name, inputs }: Request): Promise<Reply> {
  try {
    const call = calls[name] as (...inputs: unknown[]) => unknown;
    const result = await call(...inputs);
    return { kind: "done", result, memoryBytes: memory?.buffer.byteLength ?? 0 };
  } catch (thrown) {
    if (typeof thrown === "string") return { kind: "refused", problem: JSON.parse(thrown) as Problem };
    // A trap, such as from a lack of memory, leaves the engine unfit for use.
    console.warn(thrown);
    return { kind: "broke" };
  }
}

let queue = Promise.resolve();

addEventListener("message", (event: MessageEvent<Request>) => {
  postMessage({ kind: "heard" } satisfies Reply);
  queue = queue.then(async () => postMessage(await answer(event.data)));
});
