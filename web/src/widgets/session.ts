/** What every part of the page may use: the engine, the choices, and a way to tell the teacher something. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Choices } from "../choices/choices";
import type { Engines } from "../engine/engines";
import type { Declarations, Problem } from "../engine/protocol";

export interface Session {
  engines: Engines;
  declarations: Declarations;
  choices: Choices;
  change: (update: (choices: Choices) => Choices) => void;
  /** For a change that loses something: it is announced, and can be undone. */
  replace: (news: string, update: (choices: Choices) => Choices) => void;
  /** For an automatic change after the user's own. The message and Undo stay. */
  amend: (update: (choices: Choices) => Choices) => void;
  tell: (news: ComponentChildren) => void;
  /** Runs an action, and shows a message if it fails. */
  attempt: (action: () => Promise<void>) => void;
}

/** What the library has said of the form that is in view. */
export interface Remarks {
  problem: Problem | null;
  notes: Problem[];
}

export const SessionContext = createContext<Session | null>(null);
export const RemarksContext = createContext<Remarks>({ problem: null, notes: [] });

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("there is no session");
  return session;
}

export function useRemarks(): Remarks {
  return useContext(RemarksContext);
}
