/** The run that the form asks for, kept up to date. */

import { useMemo, useRef } from "preact/hooks";
import type { Choices } from "./choices/choices";
import { listProblemOf } from "./choices/list";
import { orderOf } from "./choices/order";
import { Refusal } from "./engine/channel";
import type { Engine } from "./engine/engine";
import type { Order } from "./engine/protocol";
import { useWork, type Work } from "./engine/use-work";
import type { Run } from "./paper/run";
import { useSession } from "./widgets/session";

/** Whether the library would be asked for the same, although a file that it does not read may have gone. */
function isSameRun(one: Choices, other: Choices): boolean {
  const [order, otherOrder] = [orderOf(one), orderOf(other)];
  const hasSameFiles = [...other.files].every(([path, bytes]) => one.files.get(path) === bytes);
  const written = ({ spec }: Order) => JSON.stringify(spec);
  return (
    one.document === other.document &&
    one.class?.ordered === other.class?.ordered &&
    listProblemOf(one) === listProblemOf(other) &&
    hasSameFiles &&
    (other.class !== null || one.files.size === other.files.size) &&
    written(order) === written(otherOrder)
  );
}

/** It waits while it is out of view, as marking changes the class with every tick. */
export function useRun(isActive: boolean): Work<Run> {
  const { engines, choices: present, language } = useSession();
  const asked = useRef(present);
  if (isActive && asked.current !== present && !isSameRun(asked.current, present)) asked.current = present;
  const choices = asked.current;

  const task = useMemo(
    () => async (engine: Engine) => {
      const problem = listProblemOf(choices);
      if (problem) throw new Refusal(problem);
      await engine.call("begin", orderOf(choices), language);
      return { ...(await engine.call("make", choices.document)), choices };
    },
    [choices, language],
  );
  return useWork(engines, task);
}
