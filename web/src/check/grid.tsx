/** The mark book: pupils by puzzles. It is one stop for the Tab key, and the arrow keys move within it. */

import { useState } from "preact/hooks";
import { say } from "../words/catalogue";
import type { Cell } from "./lots";

const SIGNS = { solved: "✓", "not-solved": "✗", unmarked: "" };
const MARKING_KEYS: Partial<Record<string, boolean | null>> = {
  1: true,
  y: true,
  0: false,
  n: false,
  x: false,
  delete: null,
  backspace: null,
};
/** Rows down, and buttons across. */
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function stateOf({ puzzle: { solved } }: Cell): keyof typeof SIGNS {
  return solved === null ? "unmarked" : solved ? "solved" : "not-solved";
}

interface Props {
  rows: Cell[][];
  /** The numbers of the pupils who were away. */
  away: number[];
  onMark: (cell: Cell, solved: boolean | null) => void;
  /** It is left out if the task has no route. */
  onRoute?: (cell: Cell) => void;
  /** The number of the puzzle whose route is in view. */
  routed: number | null;
}

export function Grid({ rows, away, onMark, onRoute, routed }: Props) {
  const [stop, setStop] = useState("0-0");
  const perCell = onRoute ? 2 : 1;
  const widest = Math.max(...rows.map((cells) => cells.length));
  const focus = (row: number, button: number) => {
    const last = perCell * (rows[row]?.length ?? 0) - 1;
    document.getElementById(`mark-${row}-${Math.min(button, last)}`)?.focus();
  };
  const moving = (cell: Cell, row: number, button: number) => ({
    id: `mark-${row}-${button}`,
    tabIndex: stop === `${row}-${button}` ? 0 : -1,
    onFocus: () => setStop(`${row}-${button}`),
    onKeyDown: (event: KeyboardEvent) => {
      const [arrow, solved] = [ARROWS[event.key], MARKING_KEYS[event.key.toLowerCase()]];
      if (event.ctrlKey || event.metaKey || (!arrow && solved === undefined)) return;
      event.preventDefault();
      if (arrow) focus(row + arrow[0], button + arrow[1]);
      if (solved === undefined) return;
      onMark(cell, solved);
      if (solved === null) return;
      if (cell.place < (rows[row]?.length ?? 0)) focus(row, cell.place * perCell);
      else focus(row + 1, 0);
    },
  });
  return (
    <div class="marks">
      <table aria-describedby="marking-keys">
        <thead>
          <tr>
            <th scope="col">{say("pupil-name")}</th>
            {Array.from({ length: widest }, (_, index) => (
              <th scope="col">{widest > 1 ? index + 1 : say("puzzle")}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={cells[0]?.pupil.number}>
              <th scope="row">
                <bdi>{cells[0]?.pupil.name}</bdi>
                {away.includes(cells[0]?.pupil.number ?? 0) && <span class="aside"> {say("pupil-away")}</span>}
              </th>
              {cells.map((cell, index) => {
                const { solved, mark, number } = cell.puzzle;
                const values = { name: cell.pupil.name, place: cell.place, mark, state: stateOf(cell) };
                return (
                  <td key={number}>
                    <button
                      type="button"
                      {...moving(cell, row, index * perCell)}
                      class={`result ${stateOf(cell)}`}
                      aria-label={say("result", values)}
                      onClick={() => onMark(cell, solved === null ? true : solved ? false : null)}
                    >
                      {SIGNS[stateOf(cell)]}
                    </button>
                    {onRoute ? (
                      <button
                        type="button"
                        {...moving(cell, row, index * perCell + 1)}
                        class="quiet"
                        aria-label={say("enter-route", values)}
                        aria-current={number === routed}
                        onClick={() => onRoute(cell)}
                      >
                        {mark}
                      </button>
                    ) : (
                      <span class="aside">{mark}</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
