/** What every part of the page may use: the engine, the choices, and a way to tell the teacher something. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Choices } from "../choices/choices";
import type { Store } from "../choices/store";
import type { Engines } from "../engine/engines";
import type { Problem } from "../engine/protocol";
import type { Language } from "../words/catalogue";

export type Update = (choices: Choices) => Choices;

export interface Session {
  engines: Engines;
  store: Store;
  choices: Choices;
  language: Language;
  setLanguage: (language: Language) => void;
  /** If the library refuses it, a message says why. */
  change: (update: Update) => void;
  /** As `change`, but the caller shows the refusal. */
  tryChange: (update: Update) => Problem | null;
  /** For a change that loses something: it is announced, and can be undone. */
  replace: (news: string, update: Update) => void;
  /** Runs an action on the store. With `news`, it is announced and can be undone. */
  act: (action: (store: Store) => void, news?: string) => void;
  tell: (news: ComponentChildren) => void;
  /** Runs an action, and shows a message if it fails. */
  attempt: (action: () => void | Promise<void>) => void;
}

/** What the library has said of the form that is in view. */
export interface Remarks {
  problem: Problem | null;
  notes: Problem[];
  /** Whether the form has a control for this setting or table. */
  isShown: (field: string) => boolean;
  /** The value that the run gave a setting, where its default depends on the others. */
  inEffect: (key: string) => string | undefined;
}

export const NO_REMARKS: Remarks = { problem: null, notes: [], isShown: () => false, inEffect: () => undefined };

export const SessionContext = createContext<Session | null>(null);
export const RemarksContext = createContext(NO_REMARKS);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("there is no session");
  return session;
}

export function useRemarks(): Remarks {
  return useContext(RemarksContext);
}
