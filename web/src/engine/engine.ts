/** One worker, seen from the page: its calls, and a watch on whether it still lives. */

import type { Calls, Problem, Progress, Reply, Request } from "./protocol";

/** A worker that is killed sends no event, so one that does not even acknowledge a call counts as dead. */
const HEARING_MS = 3000;
/** So does a busy worker that reports no progress for this long. */
const SILENCE_MS = 120_000;
/** A worker never gives memory back, so one that has taken more than this is not used again. */
const MOST_REUSED_BYTES = 250_000_000;

/** An error from the library. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super("refused");
  }
}

/** The worker was ended, or died. */
export class Ended extends Error {}

export type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

interface Call {
  resolve: (result: unknown) => void;
  reject: (cause: Error) => void;
}

export class Engine {
  onProgress?: (progress: Progress) => void;
  /** Not called for `end`. */
  onDeath?: () => void;
  isEnded = false;

  /** Sent and not yet answered, oldest first. */
  private calls: Call[] = [];
  private watch?: ReturnType<typeof setTimeout>;
  private memoryBytes = 0;
  private readonly listening = new AbortController();

  constructor(private readonly worker: Worker) {
    worker.addEventListener("message", (event: MessageEvent<Reply>) => this.receive(event.data), this.listening);
    worker.addEventListener("error", () => this.die(), this.listening);
    worker.addEventListener("messageerror", () => this.die(), this.listening);
  }

  /** Calls are answered in order, so a caller need not wait for one before it makes the next. */
  call<Name extends keyof Calls>(name: Name, ...inputs: Parameters<Calls[Name]>): Promise<Result<Name>> {
    if (this.isEnded) return Promise.reject(new Ended());
    if (this.calls.length === 0) this.expectWordWithin(HEARING_MS);
    this.worker.postMessage({ name, inputs } satisfies Request);
    return new Promise((resolve, reject) => this.calls.push({ resolve: resolve as Call["resolve"], reject }));
  }

  end(): void {
    if (!this.isEnded) this.worker.terminate();
    this.letGo();
  }

  /** Detaches from the worker, and returns it if it can be reused. */
  handOn(): Worker | null {
    if (this.isEnded || this.calls.length > 0 || this.memoryBytes > MOST_REUSED_BYTES) {
      this.end();
      return null;
    }
    this.letGo();
    return this.worker;
  }

  private letGo(): void {
    this.isEnded = true;
    this.listening.abort();
    clearTimeout(this.watch);
    for (const call of this.calls.splice(0)) call.reject(new Ended());
  }

  private receive(reply: Reply): void {
    this.expectWordWithin(SILENCE_MS);
    if (reply.kind === "progress") this.onProgress?.(reply.progress);
    if (reply.kind === "broke") this.die();
    if (reply.kind === "done") this.memoryBytes = reply.memoryBytes;
    if (reply.kind === "done") this.answered()?.resolve(reply.result);
    if (reply.kind === "refused") this.answered()?.reject(new Refusal(reply.problem));
  }

  private answered(): Call | undefined {
    if (this.calls.length === 1) clearTimeout(this.watch);
    return this.calls.shift();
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
