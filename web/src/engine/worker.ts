/** The worker: it passes each request to the engine, and posts the reply. */

import load, { Runner, setLanguage } from "../../generated/engine.js";
import type { Bytes, Calls, CheckReport, Figure, Problem, Reply, Request, Summary } from "./protocol";

const runners = new Map<number, Runner>();

function callsOf(run: number): Calls {
  const runner = (): Runner => {
    const begun = runners.get(run);
    if (!begun) throw new Error("no order has been begun");
    return begun;
  };
  return {
    async load(module) {
      await load({ module_or_path: module });
    },
    begin({ spec, files }, language) {
      setLanguage(language);
      runners.set(run, new Runner(JSON.stringify(spec)));
      for (const [path, bytes] of files) runner().addFile(path, bytes);
    },
    check: (which, name, log, widthMm) => JSON.parse(runner().check(which, name, log, widthMm)) as CheckReport,
    reportCsv: () => runner().reportCsv(),
    board: (board, moves) => JSON.parse(runner().board(board, moves)) as Figure,
    make: (job) => JSON.parse(runner().make(job)) as Summary,
    page: (file, index) => runner().page(file, index),
    pdf: (file) => runner().pdf(file) as Bytes,
    crop: () => runner().crop(),
    record: (player, key) => runner().record(player, key),
    end() {
      runners.get(run)?.free();
      runners.delete(run);
    },
  };
}

async function answer({ run, name, inputs }: Request): Promise<Reply> {
  try {
    const call = callsOf(run)[name] as (...inputs: unknown[]) => unknown;
    return { kind: "done", result: await call(...inputs) };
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
