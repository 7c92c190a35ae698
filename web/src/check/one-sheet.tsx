/** Checking any one sheet from its board, and getting back its key. */

import { useMemo, useState } from "preact/hooks";
import { asText, type Choices, CLASS, merged, ONLY, picked, without } from "../choices/choices";
import { HOW_TO_READ, ROSTER } from "../choices/files";
import { courseWeekOf, specOf } from "../choices/values";
import type { Engine } from "../engine/engine";
import type { Order, Puzzle, Value } from "../engine/protocol";
import { useWork } from "../engine/use-work";
import type { Exported } from "../paper/exported";
import { Fault, TextField } from "../widgets/field";
import { NO_REMARKS, RemarksContext, useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { HostPages } from "./host-pages";
import { Route } from "./route";

const BOARD = "check-board";

interface Printed {
  label: string;
  puzzle: Puzzle;
  choices: Choices;
}

/** Each puzzle as its page heads it, with the latest run first. A ladder counts from 1. */
function printedIn(exported: Exported[]): Printed[] {
  return exported.toReversed().flatMap(({ puzzles, choices }) => {
    let first = 0;
    return puzzles.map((puzzle, index) => {
      const { number, sheet, mark, name } = puzzle;
      if (puzzles[first]?.sheet !== sheet) first = index;
      let heading = say("puzzle-numbered", { number });
      if (puzzles[first + 1]?.sheet === sheet) heading = say("puzzle-of-sheet", { sheet, number: index - first + 1 });
      if (number === 0) heading = say(choices.spec.values.starter ? "first-puzzle" : "warm-up");
      return { label: [heading, mark, name].filter(Boolean).join(" · "), puzzle, choices };
    });
  });
}

/** The board shows the grid's size. Nothing is dealt, so errors in the settings for that do not matter here. */
function orderFor(board: Value, choices: Choices, puzzle: Puzzle | undefined): Order {
  const all = { ...specOf(choices).values, ...courseWeekOf(choices)?.values };
  const settings = without(
    picked(all, (key) => !key.startsWith("scramble.")),
    [CLASS, ROSTER, ONLY, ...HOW_TO_READ, "rows", "columns"],
  );
  const ofSheet = puzzle && { task: puzzle.task, "key.method": String(puzzle.hasMethod) };
  return {
    spec: { values: merged(settings, { ...ofSheet, starter: board }), groups: [], puzzles: [] },
    files: choices.files,
  };
}

export function OneSheet({ exported }: { exported: Exported[] }) {
  const { engines, choices, language } = useSession();
  const printed = useMemo(() => printedIn(exported), [exported]);
  const [{ board, index }, setSheet] = useState<{ board: Value; index: number }>({ board: "", index: -1 });
  const chosen = printed[index];
  const order = useMemo(
    () => (asText(board).trim() === "" ? null : orderFor(board, chosen?.choices ?? choices, chosen?.puzzle)),
    [board, chosen, choices],
  );
  const task = useMemo(
    () =>
      order &&
      ((engine: Engine) => engine.call("begin", order, language).then(() => engine.call("make", "starter-key"))),
    [order, language],
  );
  const key = useWork(engines, task);

  const choose = (at: number) => setSheet({ board: printed[at]?.puzzle.starter ?? "", index: at });
  const type = (text: string) => {
    const at = printed.findIndex(({ puzzle }) => puzzle.mark === text.trim().toUpperCase());
    if (at >= 0) choose(at);
    else setSheet({ board: text, index: -1 });
  };
  const isOfBoard = key.problem?.field === "starter";
  const run = key.status === "done" ? key.last?.result : undefined;
  return (
    <RemarksContext.Provider
      value={{ ...NO_REMARKS, problem: key.problem && isOfBoard ? { ...key.problem, field: BOARD } : null }}
    >
      <section aria-labelledby="checking">
        <h2 id="checking">{say("one-sheet")}</h2>
        <div class="fields">
          {printed.length > 0 && (
            <div class="field">
              <label for="check-sheet">{say("printed-sheet")}</label>
              <select id="check-sheet" value={index} onChange={(event) => choose(Number(event.currentTarget.value))}>
                <option value={-1}>{say("printed-sheet.none")}</option>
                {printed.map(({ label }, at) => (
                  <option value={at}>{label}</option>
                ))}
              </select>
            </div>
          )}
          <TextField
            field={BOARD}
            wording={{ label: say("sheet-board"), hint: say("sheet-board.hint") }}
            text={asText(board)}
            onText={type}
          />
          {key.problem && !isOfBoard && (
            <div>
              <p>{say("see-make")}</p>
              <Fault problem={key.problem} isPlaced />
            </div>
          )}
          <p class="hint">
            {!chosen && say("one-sheet.hint")} {run && say("target-is", { board: run.target })}
          </p>
        </div>
      </section>
      <section class="results pane" aria-labelledby="results">
        <h2 id="results">{say("replay")}</h2>
        {/* It goes whenever the board changes, and takes the last pupil's moves with it. */}
        {order && run ? <Route order={order} which={null} /> : <p class="hint">{say("replay.hint")}</p>}
        <HostPages work={key} what="sheet-key" stem={[say("file-sheet"), run?.puzzles[0]?.mark].join("-")} />
      </section>
    </RemarksContext.Provider>
  );
}
