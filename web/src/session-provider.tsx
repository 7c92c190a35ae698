/** Gives the page its session, keeps the choices for the next visit, and shows what the teacher is told. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Choices } from "./choices/choices";
import { withoutClass } from "./choices/classes";
import { keep, RATION_MS, recall, type Recalled } from "./choices/keep";
import { pageLanguage } from "./choices/locale";
import { LANGUAGE_KEY, store as putInStorage } from "./choices/storage";
import { Store } from "./choices/store";
import { Ended, Refusal } from "./engine/channel";
import type { Engines } from "./engine/engines";
import { refusalOf, setLanguage } from "./engine/library";
import { Button } from "./widgets/button";
import { Message } from "./widgets/message";
import { Notices, Warning } from "./widgets/notice";
import { type Session, SessionContext } from "./widgets/session";
import { isTextBox, useShortcut } from "./widgets/use-shortcut";
import { type Language, say, speak } from "./words/catalogue";

interface State {
  news: ComponentChildren;
  /** What "Undo" brings back. Any other change ends the offer. */
  before: Choices | null;
  /** The choices came from a link, and are unchanged. */
  isLinked?: boolean;
}

function opening({ unread, problem }: Recalled, before: Choices | null): State {
  const skipped = unread.length > 0 && say("link-unread", { parts: unread.join(", ") });
  const news = problem ? <Message problem={problem} /> : skipped || (before && say("link-opened"));
  return { news, before, isLinked: location.hash !== "" && history.state === null };
}

function describe(cause: unknown): ComponentChildren {
  if (cause instanceof Refusal) return <Message problem={cause.problem} isPlaced />;
  if (cause instanceof Ended) return say("interrupted");
  return say("did-not-work", { cause: cause instanceof Error ? cause.message : String(cause) });
}

function hasUnsavedClass({ class: open, unremembered }: Choices): boolean {
  return [...unremembered, ...(open ? [open] : [])].some((kept) => !kept.isRemembered && kept.text !== kept.saved);
}

export function SessionProvider({ engines, children }: { engines: Engines; children: ComponentChildren }) {
  const [recalled] = useState(recall);
  const [store] = useState(() => new Store(recalled.choices));
  const [{ news, before, isLinked }, setState] = useState(() => opening(recalled, null));
  const [language, setPageLanguage] = useState(pageLanguage);
  const [settingsFault, setSettingsFault] = useState<"new" | "seen" | null>(null);
  const { choices } = store;

  useLayoutEffect(() => {
    if (!keep(choices, !isLinked)) setSettingsFault((old) => old ?? "new");
    const again = setTimeout(() => keep(choices, false), RATION_MS);
    return () => clearTimeout(again);
  }, [choices, isLinked]);

  useEffect(() => {
    const listening = new AbortController();
    const openLink = () => {
      const [linked, earlier] = [recall(), store.choices];
      const { unremembered } = withoutClass(earlier);
      store.change(() => ({ ...linked.choices, unremembered }));
      setState(opening(linked, earlier));
    };
    const refresh = () => {
      const hasChanged = store.refresh();
      setState((old) => (hasChanged ? { news: null, before: null } : { ...old }));
    };
    addEventListener("hashchange", openLink, listening);
    // Tabs that were opened from a file may get no word of each other's changes.
    for (const event of ["storage", "focus"]) addEventListener(event, refresh, listening);
    addEventListener("beforeunload", (event) => hasUnsavedClass(store.choices) && event.preventDefault(), listening);
    return () => listening.abort();
  }, [store]);

  const tell = (told: ComponentChildren) => setState((old) => ({ ...old, news: told, before: null }));
  const act: Session["act"] = (action, told) => {
    const earlier = store.choices;
    try {
      action(store);
      setState({ news: told, before: told ? earlier : null });
    } catch (cause) {
      tell(describe(cause));
    }
  };
  const undo = () => before && act(() => store.set(before));
  useShortcut("z", (target) => before !== null && !isTextBox(target), undo);

  const session: Session = {
    engines,
    store,
    choices,
    language,
    setLanguage: (chosen: Language) => {
      putInStorage(LANGUAGE_KEY, chosen);
      speak(chosen);
      setLanguage(chosen);
      setPageLanguage(chosen);
      tell(null);
    },
    change: (update) => act(() => store.change(update)),
    tryChange: (update) => {
      setState({ news: null, before: null });
      return refusalOf(() => store.change(update));
    },
    replace: (told, update) => act(() => store.change(update), told),
    act,
    tell,
    attempt: (action) => void (async () => action())().catch((cause: unknown) => tell(describe(cause))),
  };
  return (
    <SessionContext.Provider value={session}>
      {children}
      <Notices>
        {settingsFault === "new" && (
          <Warning text={say("settings-not-stored")}>
            <Button says="dismiss" look="quiet" onClick={() => setSettingsFault("seen")} />
          </Warning>
        )}
        <div class="news" role="log" aria-label={say("messages")}>
          {news && (
            <div class="banner">
              <span>{news}</span>
              {before && <Button says="undo" onClick={undo} />}
              <Button says="close-message" look="quiet" onClick={() => tell(null)} />
            </div>
          )}
        </div>
      </Notices>
    </SessionContext.Provider>
  );
}
