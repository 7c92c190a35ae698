/** One worker, seen from the page: its requests, and a watch on whether it still lives. */

import type { Problem, Progress, Reply, Request } from "./protocol";

/** A worker that is killed sends no event, so one that does not even acknowledge a request counts as dead. */
const HEARING_MS = 3000;
/** So does a busy worker that reports no progress for this long. */
const SILENCE_MS = 120_000;
/** Work that is no longer wanted may run this long in all, as its worker holds the photo and the search's results. */
const PATIENCE_MS = 1000;

/** An error from the library. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super("refused");
  }
}

/** The work was ended, or its worker died. */
export class Ended extends Error {}

interface Waiting {
  resolve: (result: unknown) => void;
  reject: (cause: Error) => void;
}

export class Channel {
  onProgress?: (progress: Progress) => void;
  /** Not called for `end`. */
  onDeath?: () => void;
  isEnded = false;

  /** Sent and not yet answered, oldest first. */
  private waiting: Waiting[] = [];
  private latest: Promise<unknown> = Promise.resolve();
  private busySince = 0;
  private watch?: ReturnType<typeof setTimeout>;

  constructor(private readonly worker: Worker) {
    worker.addEventListener("message", (event: MessageEvent<Reply>) => this.isEnded || this.receive(event.data));
    for (const fault of ["error", "messageerror"]) worker.addEventListener(fault, () => this.isEnded || this.die());
  }

  /** Requests are answered in order, so a caller need not wait for one before it makes the next. */
  send(request: Request): Promise<unknown> {
    if (this.isEnded) return Promise.reject(new Ended());
    if (this.waiting.length === 0) {
      this.busySince = performance.now();
      this.expectWordWithin(HEARING_MS);
    }
    const answer = new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    this.latest = answer.catch(() => null);
    this.worker.postMessage(request);
    return answer;
  }

  /** Waits for the answers that are due, and ends the worker if they take too long. */
  async settle(): Promise<void> {
    if (this.waiting.length === 0) return;
    const timer = setTimeout(() => this.end(), this.busySince + PATIENCE_MS - performance.now());
    await this.latest;
    clearTimeout(timer);
  }

  end(): void {
    this.worker.terminate();
    this.isEnded = true;
    clearTimeout(this.watch);
    for (const { reject } of this.waiting.splice(0)) reject(new Ended());
  }

  private receive(reply: Reply): void {
    this.expectWordWithin(SILENCE_MS);
    if (reply.kind === "progress") this.onProgress?.(reply.progress);
    if (reply.kind === "broke") this.die();
    if (reply.kind === "done") this.answered()?.resolve(reply.result);
    if (reply.kind === "refused") this.answered()?.reject(new Refusal(reply.problem));
  }

  private answered(): Waiting | undefined {
    if (this.waiting.length === 1) clearTimeout(this.watch);
    return this.waiting.shift();
  }

  private expectWordWithin(milliseconds: number): void {
    clearTimeout(this.watch);
    this.watch = setTimeout(() => this.die(), milliseconds);
  }

  private die(): void {
    this.end();
    this.onDeath?.();
  }
}

/** A `catch` handler that ignores `Ended`. The worker's owner learns of a death through `onDeath`. */
export function ignoreEnding(cause: unknown): void {
  if (!(cause instanceof Ended)) throw cause;
}
