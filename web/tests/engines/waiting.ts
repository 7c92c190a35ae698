/** Waiting, with an error that says what did not happen. */

import { setTimeout as sleep } from "node:timers/promises";
import { TIMEOUT_MS } from "./driver";

const POLL_MS = 50;

export function within<T>(what: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${what} took over ${TIMEOUT_MS / 1000} s`)), TIMEOUT_MS);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** Tries again for as long as `attempt` gives a reason why it failed. */
export async function until(attempt: () => Promise<string | undefined> | string | undefined): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (let reason = await attempt(); reason; reason = await attempt()) {
    if (Date.now() > deadline) throw new Error(`after ${TIMEOUT_MS / 1000} s, ${reason}`);
    await sleep(POLL_MS);
  }
}
