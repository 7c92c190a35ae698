/** The engine calls this in the worker for every puzzle and page, so reports to the page are throttled. */

import type { Reply } from "./protocol";

const INTERVAL_MS = 100;
let lastReport = 0;

export function reportProgress(stage: string, done: number, total: number): void {
  const now = performance.now();
  if (now - lastReport >= INTERVAL_MS) {
    lastReport = now;
    postMessage({ kind: "progress", progress: { stage, done, total } } satisfies Reply);
  }
}
