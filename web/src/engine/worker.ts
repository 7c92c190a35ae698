/** The worker: it passes each request to the engine, and posts the reply. */

import load, { declarations, Desk, openSpec, template, typeface } from "../../generated/engine.js";
import type {
  Calls,
  Declarations,
  Draft,
  Figure,
  Marking,
  Problem,
  Reading,
  Reply,
  Request,
  Summary,
} from "./protocol";
import { MOST_FILE_BYTES } from "./protocol";

let memory: WebAssembly.Memory | undefined;
let currentDesk: Desk | undefined;

function desk(): Desk {
  if (!currentDesk) throw new Error("no order has been begun");
  return currentDesk;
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
  openSpec: async (file) => JSON.parse(openSpec(file.name, await bytesOf(file))) as Draft,
  async begin({ draft, files }) {
    currentDesk?.free();
    // If this draft is refused, the calls behind it must not find the old one.
    currentDesk = undefined;
    currentDesk = new Desk(JSON.stringify(draft));
    for (const [path, blob] of files) currentDesk.addFile(path, await bytesOf(blob));
  },
  spec: () => desk().spec(),
  roster: (path) => JSON.parse(desk().roster(path)) as Reading,
  mark: async (name, log, widthMm) => JSON.parse(desk().mark(name, await bytesOf(log), widthMm)) as Marking,
  board: (board, moves) => JSON.parse(desk().board(board, moves)) as Figure,
  make: (job) => JSON.parse(desk().make(job)) as Summary,
  page: (file, index) => desk().page(file, index),
  pdf: (file) => new Blob([desk().pdf(file) as Uint8Array<ArrayBuffer>], { type: "application/pdf" }),
  crop: () => desk().crop(),
  record: (player, key) => desk().record(player, key),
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
