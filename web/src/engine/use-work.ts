/** Keeps a piece of work up to date: a newer one ends the older, and the last good result stays. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Ended, type Engine, Refusal } from "./engine";
import type { Engines } from "./engines";
import type { Problem, Progress } from "./protocol";

/** Work that is no longer wanted has this long to finish, which saves its worker and the photo that it has decoded. */
const GRACE_MS = 150;
/** A browser may let an ended worker run on for seconds, so work that interrupts other work waits for a pause. */
const INTERRUPTION_PAUSE_MS = 200;
/** A half-typed value is not yet worth an error. */
const REFUSAL_PAUSE_MS = 350;
/** After this many workers die on a task, only the user can retry it. */
const MOST_DEATHS = 3;

export type Task<T> = (engine: Engine) => Promise<T>;
export type Status = "idle" | "working" | "done" | "refused" | "cancelled" | "broken";

/** A result, and the worker that holds its pages. */
export interface Done<T> {
  result: T;
  engine: Engine;
}

export interface Work<T> {
  /** Only with "done" is `last` the result of the present task. */
  status: Status;
  last: Done<T> | null;
  /** It stays while the next try is under way, so that it does not flicker. */
  problem: Problem | null;
  progress: Progress | null;
  cancel: () => void;
  retry: () => void;
}

/** One try at a task. State that names another try is out of date. */
interface Attempt<T> {
  task: Task<T> | null;
  number: number;
}

interface State<T> extends Pick<Work<T>, "status" | "last" | "problem" | "progress"> {
  attempt: Attempt<T> | null;
}

/** `task` must keep its identity for as long as it means the same. */
export function useWork<T>(engines: Engines, task: Task<T> | null): Work<T> {
  const [state, setState] = useState<State<T>>({
    attempt: null,
    status: "idle",
    last: null,
    problem: null,
    progress: null,
  });
  const [tries, setTries] = useState(0);
  const attempt = useMemo(() => ({ task, number: tries }), [task, tries]);
  const deaths = useMemo(() => ({ task, count: 0 }), [task]);
  const running = useRef<{ stop: () => void } | null>(null);
  const retry = () => setTries((count) => count + 1);

  useLayoutEffect(() => {
    const { task } = attempt;
    if (!task) return;
    let engine: Engine | undefined;
    let timer: ReturnType<typeof setTimeout>;
    let isOver = false;
    let isDone = false;
    const report = (news: Partial<State<T>>) => {
      if (!isOver) setState((old) => ({ ...old, progress: null, ...news, attempt }));
    };
    const onDeath = () => {
      if (isOver) return;
      if (++deaths.count < MOST_DEATHS) retry();
      else report({ status: "broken", problem: null });
    };
    const run = async () => {
      engine = engines.take();
      engine.onDeath = onDeath;
      engine.onProgress = (progress) => report({ status: "working", progress });
      try {
        const result = await task(engine);
        isDone = !isOver;
        report({ status: "done", last: { result, engine }, problem: null });
      } catch (cause) {
        if (cause instanceof Ended) return;
        engines.giveBack(engine);
        if (cause instanceof Refusal) {
          timer = setTimeout(() => report({ status: "refused", problem: cause.problem }), REFUSAL_PAUSE_MS);
        } else {
          console.error(cause);
          report({ status: "broken", problem: null });
        }
      }
      if (!isOver) running.current = null;
    };
    const stop = () => {
      isOver = true;
      clearTimeout(timer);
      const unwanted = isDone ? undefined : engine;
      if (unwanted) setTimeout(() => engines.giveBack(unwanted), GRACE_MS);
    };

    if (running.current) timer = setTimeout(() => void run(), INTERRUPTION_PAUSE_MS);
    else void run();
    running.current = { stop };
    return stop;
  }, [engines, attempt, deaths]);

  // A worker is kept for as long as its pages are on show.
  useEffect(() => {
    const engine = state.last?.engine;
    return () => engine && engines.giveBack(engine);
  }, [engines, state.last]);

  const cancel = () => {
    running.current?.stop();
    setState((old) => ({ ...old, attempt, status: "cancelled", problem: null, progress: null }));
  };
  if (!task) return { status: "idle", last: null, problem: null, progress: null, cancel, retry };
  const news = state.attempt === attempt ? state : { ...state, status: "working" as const, progress: null };
  return { ...news, cancel, retry };
}
