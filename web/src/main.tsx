/** Opens the page: the engine first, as the form is made from what it declares. */

import { render } from "preact";
import { App } from "./app";
import { pageLanguage } from "./choices/locale";
import { Engines } from "./engine/engines";
import { setLanguage, typeface } from "./engine/library";
import { SessionProvider } from "./session-provider";
import { say, speak } from "./words/catalogue";

async function open(root: HTMLElement): Promise<void> {
  speak(pageLanguage());
  root.textContent = say("opening");
  const engines = await Engines.load();
  setLanguage(pageLanguage());
  document.fonts.add(new FontFace("Andika", typeface(false)));
  document.fonts.add(new FontFace("Andika", typeface(true), { weight: "bold" }));
  root.replaceChildren();
  render(
    <SessionProvider engines={engines}>
      <App />
    </SessionProvider>,
    root,
  );
}

// The script at the top of the page has set this, if the browser is new enough.
const page = document.documentElement;
const root = document.getElementById("app");
if (root && page.dataset.browser === "able") {
  open(root).catch((cause: unknown) => {
    root.textContent = String(cause);
    delete page.dataset.browser;
  });
}
