/** The page's frame, and its three views. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Marking } from "./check/marking";
import { ClassNotices } from "./class/class-notices";
import { Draw } from "./draw/draw";
import { Saving } from "./form/saving";
import { Make } from "./make";
import { keepExported, recallExported } from "./paper/exported";
import { useSession } from "./widgets/session";
import { type Language, LANGUAGES, ownNameOf, say } from "./words/catalogue";

const VIEWS = ["make", "mark", "draw"] as const;

function PageLanguage() {
  const { language, setLanguage } = useSession();
  return (
    <select
      class="page-language"
      aria-label={say("page-language")}
      value={language}
      onChange={(event) => setLanguage(event.currentTarget.value as Language)}
    >
      {LANGUAGES.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {ownNameOf(tag)}
        </option>
      ))}
    </select>
  );
}

function Footer() {
  const [licences] = useState(() => document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent);
  return (
    <footer>
      <details>
        <summary>{say("privacy")}</summary>
        <p>{say("privacy.text")}</p>
        <pre lang="en">{licences}</pre>
      </details>
    </footer>
  );
}

export function App() {
  const { language } = useSession();
  const [view, setView] = useState<(typeof VIEWS)[number]>("make");
  const [exported, setExported] = useState(recallExported);
  useLayoutEffect(() => keepExported(exported), [exported]);
  useLayoutEffect(() => {
    document.title = say("page-title");
    document.getElementById("notices")?.setAttribute("aria-label", say("notices"));
    document.getElementById("tray")?.setAttribute("data-if-empty", say("use-print-button"));
  }, [language]);
  return (
    <>
      <header>
        <h1>shiftgrid</h1>
        <Saving />
        <PageLanguage />
        <nav aria-label={say("views")}>
          {VIEWS.map((id) => (
            <button
              key={id}
              type="button"
              data-view={id}
              aria-current={id === view && "page"}
              onClick={() => setView(id)}
            >
              {say(`view-${id}`)}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <div class="view" hidden={view !== "make"}>
          <Make isActive={view === "make"} exported={exported} setExported={setExported} />
        </div>
        {view === "mark" && (
          <div class="view">
            <Marking exported={exported} />
          </div>
        )}
        <div class="view" hidden={view !== "draw"}>
          <Draw isActive={view === "draw"} />
        </div>
      </main>
      <Footer />
      <ClassNotices />
    </>
  );
}
