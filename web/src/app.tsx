/** The page's frame, and its three views. */

import { useState } from "preact/hooks";
import { Draw } from "./draw/draw";
import { Make } from "./make";
import { Check } from "./check/check";
import { goToPreview } from "./paper/preview";
import { useRun } from "./use-run";

const VIEWS = [
  ["make", "Make sheets"],
  ["check", "Mark answers"],
  ["draw", "Draw a board"],
] as const;

export function App() {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("make");
  const run = useRun();
  return (
    <>
      <header>
        <h1>
          shiftgrid <span class="aside">Row-and-column puzzles to print</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map(([id, name]) => (
            <button key={id} type="button" aria-current={id === view && "page"} onClick={() => setView(id)}>
              {name}
            </button>
          ))}
        </nav>
        {view === "make" && (
          <button type="button" class="skip" onClick={goToPreview}>
            Skip to printing
          </button>
        )}
      </header>
      <main>
        <div class="view make" hidden={view !== "make"}>
          <Make run={run} isActive={view === "make"} />
        </div>
        <div class="view check" hidden={view !== "check"}>
          <Check puzzles={run.work.last?.result.puzzles ?? []} isActive={view === "check"} />
        </div>
        <div class="view draw" hidden={view !== "draw"}>
          <Draw isActive={view === "draw"} />
        </div>
      </main>
    </>
  );
}
