/** Opens the page: the engine first, as the form is made from what it declares. */

import { render } from "preact";
import { App } from "./app";
import { Engines } from "./engine/engines";
import { SessionProvider } from "./session-provider";

async function open(root: HTMLElement): Promise<void> {
  const engines = await Engines.load();
  const [declarations, regular, bold] = await engines.errand((engine) =>
    Promise.all([engine.call("declarations"), engine.call("typeface", false), engine.call("typeface", true)]),
  );
  document.fonts.add(new FontFace("Andika", regular));
  document.fonts.add(new FontFace("Andika", bold, { weight: "bold" }));
  root.replaceChildren();
  render(
    <SessionProvider engines={engines} declarations={declarations}>
      <App />
    </SessionProvider>,
    root,
  );
}

const root = document.getElementById("app");
if (root) {
  open(root).catch((cause: unknown) => {
    const advice = "Download the page again, or open it in a recent Chrome, Edge, Firefox or Safari.";
    render(
      <p class="opening" role="alert">
        The page could not start ({String(cause)}). {advice}
      </p>,
      root,
    );
  });
}
