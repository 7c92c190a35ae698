/** Holds the choices, keeps them for the next visit, and shows what the teacher is told. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Choices } from "./choices/choices";
import { keep, RATION_MS, recall } from "./choices/keep";
import type { Opened } from "./choices/link";
import { Ended, Refusal } from "./engine/engine";
import type { Engines } from "./engine/engines";
import type { Declarations } from "./engine/protocol";
import { Message } from "./widgets/message";
import { type Session, SessionContext } from "./widgets/session";
import { useShortcut } from "./widgets/use-shortcut";

interface State {
  choices: Choices;
  news: ComponentChildren;
  /** What "Undo" brings back. Any other change ends the offer. */
  before: Choices | null;
  /** The choices came from a link, and are unchanged. */
  isLinked?: boolean;
}

function opening({ choices, unread }: Opened, before: Choices | null): State {
  const skipped = unread.length > 0 && `This link has parts that were not understood: ${unread.join(", ")}.`;
  return {
    choices,
    news: skipped || (before && "The link’s settings are open."),
    before,
    isLinked: location.hash !== "",
  };
}

function describe(cause: unknown): ComponentChildren {
  if (cause instanceof Refusal) return <Message problem={cause.problem} isPlaced />;
  if (cause instanceof Ended) return "That was interrupted, so nothing was saved or printed. Please try again.";
  return `That did not work: ${cause instanceof Error ? cause.message : String(cause)}`;
}

interface Props {
  engines: Engines;
  declarations: Declarations;
  children: ComponentChildren;
}

export function SessionProvider({ engines, declarations, children }: Props) {
  const [{ choices, news, before, isLinked }, setState] = useState(() => opening(recall(declarations), null));
  useLayoutEffect(() => {
    keep(choices, declarations, !isLinked);
    const again = setTimeout(() => keep(choices, declarations, false), RATION_MS);
    return () => clearTimeout(again);
  }, [choices, declarations, isLinked]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => setState((old) => opening(recall(declarations), old.choices)), listening);
    // Edited names are in no file and are never stored.
    if (choices.edits) addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [declarations, choices.edits]);

  const undo = () => setState((old) => ({ choices: old.before ?? old.choices, news: null, before: null }));
  useShortcut("z", before !== null, undo);

  const tell = (told: ComponentChildren) => setState((old) => ({ ...old, news: told, before: null }));
  const session: Session = {
    engines,
    declarations,
    choices,
    change: (update) => setState((old) => ({ choices: update(old.choices), news: null, before: null })),
    replace: (told, update) => setState((old) => ({ choices: update(old.choices), news: told, before: old.choices })),
    amend: (update) => setState((old) => ({ ...old, choices: update(old.choices) })),
    tell,
    attempt: (action) => void action().catch((cause: unknown) => tell(describe(cause))),
  };
  return (
    <SessionContext.Provider value={session}>
      {children}
      <aside class="news" aria-label="Messages" aria-live="polite">
        {news && (
          <div>
            <p>{news}</p>
            {before && (
              <button type="button" title="Ctrl+Z" aria-keyshortcuts="Control+Z" onClick={undo}>
                Undo
              </button>
            )}
            <button type="button" class="quiet cross" aria-label="Close this message" onClick={() => tell(null)}>
              ×
            </button>
          </div>
        )}
      </aside>
    </SessionContext.Provider>
  );
}
