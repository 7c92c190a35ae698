/** The worker: it passes each request to the engine, and posts the reply. */

import load, { Runner, setLanguage } from "../../generated/engine.js";
import type { Bytes, Calls, CheckReport, Figure, Problem, Reply, Request, Summary } from "./protocol";

let memory: WebAssembly.Memory | undefined;
let current: Runner | undefined;

function runner(): Runner {
  if (!current) throw new Error("no order has been begun");
  return current;
}

const calls: Calls = {
  async load(module) {
    memory = (await load({ module_or_path: module })).memory;
  },
  begin({ spec, files }, language) {
    setLanguage(language);
    current?.free();
    // If this spec is refused, queued calls must not use the old one.
    current = undefined;
    current = new Runner(JSON.stringify(spec));
    for (const [path, bytes] of files) current.addFile(path, bytes);
  },
  check: (which, name, log, widthMm) => JSON.parse(runner().check(which, name, log, widthMm)) as CheckReport,
  reportCsv: () => runner().reportCsv(),
  board: (board, moves) => JSON.parse(runner().board(board, moves)) as Figure,
  make: (job) => JSON.parse(runner().make(job)) as Summary,
  page: (file, index) => runner().page(file, index),
  pdf: (file) => runner().pdf(file) as Bytes,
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
