/** Checking a pupil's moves, and getting back the key to a sheet from its board. */

import { useMemo, useRef, useState } from "preact/hooks";
import { asText, merged } from "../choices/choices";
import type { Engine } from "../engine/engine";
import type { Order, Problem, Puzzle, Value } from "../engine/protocol";
import { useWork } from "../engine/use-work";
import { Fault, Field, TextField, useTies } from "../widgets/field";
import { FileButton } from "../widgets/file-button";
import { RemarksContext, useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { useDrop } from "../widgets/use-drop";
import { wordingOf } from "../widgets/wording";
import { CheckResult } from "./check-result";
import { SheetKey } from "./sheet-key";

const BOARD = "check-board";
const LOG = "check-log";
const TYPED_LOG = "Moves";
const PIXELS_PER_MM = 96 / 25.4;

/** Each puzzle as its page heads it. A ladder counts from 1. */
function labelsOf(puzzles: Puzzle[], hasWarmUp: boolean): string[] {
  let first = 0;
  return puzzles.map(({ number, sheet, mark, name }, index) => {
    if (puzzles[first]?.sheet !== sheet) first = index;
    let heading = `Puzzle ${number}`;
    if (puzzles[first + 1]?.sheet === sheet) heading = `Sheet ${sheet}, puzzle ${index - first + 1}`;
    if (number === 0) heading = hasWarmUp ? "Warm-up" : "First puzzle";
    return [heading, mark, name].filter(Boolean).join(" · ");
  });
}
/** Around the pictures. */
const PADDING_PIXELS = 72;

/** Points an error at this view's fields. */
function placed(problem: Problem, logName: string): Problem {
  if (problem.field === "starter") return { ...problem, field: BOARD };
  return problem.file?.name === logName ? { ...problem, field: LOG } : problem;
}

interface LogProps {
  log: string | File;
  onLog: (log: string | File) => void;
}

function LogField({ log, onLog }: LogProps) {
  const hint = "As in C1 up, R1 left. To find a slip, put each move on a line with the board that the pupil wrote.";
  return (
    <Field field={LOG} wording={{ label: "The pupil’s moves", hint }}>
      <textarea
        {...useTies(LOG)}
        rows={5}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typeof log === "string" ? log : ""}
        placeholder={typeof log === "string" ? undefined : `From ${log.name}`}
        onInput={(event) => onLog(event.currentTarget.value)}
      />
      <div class="buttons">
        <FileButton id="open-log" onFiles={([file]) => file && onLog(file)}>
          Choose a file of moves
        </FileButton>
      </div>
    </Field>
  );
}

/** `puzzles` are those that the other view has made. */
export function Check({ puzzles, isActive }: { puzzles: Puzzle[]; isActive: boolean }) {
  const { engines, choices } = useSession();
  const [board, setBoard] = useState<Value>("");
  const [log, setLog] = useState<string | File>("");
  const [picked, setPicked] = useState(-1);
  const [isHintOnly, setHintOnly] = useState(false);
  const results = useRef<HTMLElement>(null);
  const logName = typeof log === "string" ? TYPED_LOG : log.name;

  // A course or a level may have set these, so they are taken from the sheets.
  const made = puzzles.find(({ starter }) => asText(starter) === asText(board)) ?? puzzles.at(-1);
  const [task, hasMethod] = [made?.task, made?.hasMethod];
  const order = useMemo<Order | null>(() => {
    if (!isActive || asText(board).trim() === "") return null;
    // The board shows the grid's size, which need not be that of the sheets in the other view.
    // Nothing is dealt, so errors in the scramble settings do not matter here.
    const settings = Object.entries(choices.spec.values).filter(([key]) => !key.startsWith("scramble."));
    const values = merged(Object.fromEntries(settings), {
      starter: board,
      rows: "",
      columns: "",
      ...(task && { task }),
      ...(hasMethod && { "key.method": "true" }),
    });
    return { spec: { values, groups: [], puzzles: [] }, files: choices.files };
  }, [isActive, board, choices, task, hasMethod]);
  const keyTask = useMemo(() => {
    if (!order) return null;
    return async (engine: Engine) => {
      await engine.call("begin", order);
      return engine.call("make", "starter-key");
    };
  }, [order]);
  const checkTask = useMemo(() => {
    if (!order || (typeof log === "string" && log.trim() === "" && !isHintOnly)) return null;
    return async (engine: Engine) => {
      await engine.call("begin", order);
      const widthMm = ((results.current?.clientWidth ?? 0) - PADDING_PIXELS) / PIXELS_PER_MM;
      return engine.call("check", logName, new Blob([log]), widthMm);
    };
  }, [order, log, logName, isHintOnly]);
  const key = useWork(engines, keyTask);
  const checking = useWork(engines, checkTask);

  const refusal = key.problem ?? checking.problem;
  const problem = refusal && placed(refusal, logName);
  const notes = checking.last?.result.notes.map((note) => placed(note, logName)) ?? [];
  // Ladders may share a board.
  const hasBoard = (puzzle: Puzzle | undefined) => puzzle && asText(puzzle.starter) === asText(board);
  const chosen = hasBoard(puzzles[picked]) ? picked : puzzles.findIndex(hasBoard);
  const choose = (index: number) => {
    // The moves were the last pupil's.
    if (chosen >= 0) setLog("");
    setPicked(index);
    setBoard(puzzles[index]?.starter ?? "");
  };
  const isDragging = useDrop(isActive, ([file]) => file && setLog(file));
  return (
    <RemarksContext.Provider value={{ problem, notes }}>
      {isDragging && <p class="drop-zone">Drop a file of moves</p>}
      <section class="settings" aria-labelledby="checking">
        <h2 id="checking">Check moves, or find a lost key</h2>
        <div class="fields">
          {isActive && (
            <div class="field">
              <label for="check-sheet">Sheet</label>
              <select id="check-sheet" value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
                <option value={-1}>Choose one, or type its board below</option>
                {labelsOf(puzzles, !choices.spec.values.starter).map((label, index) => (
                  <option value={index}>{label}</option>
                ))}
              </select>
            </div>
          )}
          <TextField
            field={BOARD}
            wording={{
              label: "The sheet’s starter",
              hint: "Rows from the top, as in 712 356 489. Compare it with the paper.",
            }}
            text={asText(board)}
            onText={(text) => setBoard(puzzles.find(({ mark }) => mark === text.trim().toUpperCase())?.starter ?? text)}
          />
          <LogField log={log} onLog={setLog} />
          <Tick label="Give only the next move, for a pupil who is stuck" isOn={isHintOnly} onChange={setHintOnly} />
          {problem && problem.field !== BOARD && problem.field !== LOG && (
            <div>
              <p>Under “Make sheets”{problem.field && `, see ${wordingOf(problem.field).label}`}:</p>
              <Fault problem={problem} isPlaced />
            </div>
          )}
          <p class="hint">
            The target and the language are those under “Make sheets”.
            {key.status === "done" && ` The target is ${key.last?.result.target ?? ""}.`}
          </p>
        </div>
      </section>
      <section ref={results} class="results" aria-labelledby="results">
        <h2 id="results">The moves, replayed</h2>
        {checking.status === "idle" && <p class="hint">Give a sheet and the moves, and each board appears here.</p>}
        <CheckResult work={checking} isHintOnly={isHintOnly} />
        {isActive && <SheetKey work={key} />}
      </section>
    </RemarksContext.Provider>
  );
}
