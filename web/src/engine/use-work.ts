/** Keeps a piece of work up to date: a newer one ends the older, and the last good result stays. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Channel, Ended, Refusal } from "./channel";
import { Engine } from "./engine";
import type { Engines } from "./engines";
import type { Problem, Progress } from "./protocol";

/** A half-typed value is not yet worth an error. */
const REFUSAL_PAUSE_MS = 350;
/** After this many workers die on a task, only the user can retry it. */
const MOST_DEATHS = 3;

export type Task<T> = (engine: Engine) => Promise<T>;
type Status = "idle" | "working" | "done" | "refused" | "cancelled" | "broken";

/** A result, and the run that holds its pages. */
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
  /** Of the task, or once that is done, of a call on its engine. */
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
  // One worker does task after task, so that each has the use of what the last has worked out.
  const channel = useRef<Channel | null>(null);
  const stopTask = useRef<(() => void) | null>(null);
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
      await channel.current?.settle();
      if (isOver) return;
      if (channel.current?.isEnded !== false) channel.current = engines.start();
      channel.current.onDeath = onDeath;
      channel.current.onProgress = (progress) => report({ status: isDone ? "done" : "working", progress });
      engine = new Engine(channel.current);
      try {
        const result = await task(engine);
        isDone = !isOver;
        report({ status: "done", last: { result, engine }, problem: null });
      } catch (cause) {
        engine.end();
        if (cause instanceof Refusal) {
          timer = setTimeout(() => report({ status: "refused", problem: cause.problem }), REFUSAL_PAUSE_MS);
        } else if (!(cause instanceof Ended)) {
          console.error(cause);
          report({ status: "broken", problem: null });
        }
      }
    };
    void run();
    stopTask.current = () => {
      isOver = true;
      clearTimeout(timer);
      if (!isDone) engine?.end();
      void channel.current?.settle();
    };
    return stopTask.current;
  }, [engines, attempt, deaths]);

  // A run is kept for as long as its pages are on show.
  useEffect(() => () => state.last?.engine.end(), [state.last]);
  useEffect(() => () => channel.current?.end(), []);

  const cancel = () => {
    stopTask.current?.();
    channel.current?.end();
    // If only a file was cancelled, the pages are still wanted, and have gone with their worker.
    if (state.attempt === attempt && state.status === "done") retry();
    else setState((old) => ({ ...old, attempt, status: "cancelled", problem: null, progress: null }));
  };
  if (!task) return { status: "idle", last: null, problem: null, progress: null, cancel, retry };
  const news = state.attempt === attempt ? state : { ...state, status: "working" as const, progress: null };
  return { ...news, cancel, retry };
}
