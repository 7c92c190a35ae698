/** One pupil's moves: typed or clicked, replayed in pictures, with the verdict. Give each puzzle its own `key`. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GivenFile } from "../choices/files";
import type { Engine } from "../engine/engine";
import { encoded } from "../engine/library";
import type { CheckReport, Order } from "../engine/protocol";
import { useWork } from "../engine/use-work";
import { WorkStatus } from "../paper/work-status";
import { Button } from "../widgets/button";
import { Drawing } from "../widgets/drawing";
import { Field, useTies } from "../widgets/field";
import { FileButton } from "../widgets/file-button";
import { NO_REMARKS, RemarksContext, useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { useDrop } from "../widgets/use-drop";
import { useLasting } from "../widgets/use-lasting";
import { say } from "../words/catalogue";

const LOG = "check-log";
const PIXELS_PER_MM = 96 / 25.4;
/** Around the pictures. */
const PADDING_PIXELS = 24;

type Log = string | GivenFile;

function LogField({ log, onLog }: { log: Log; onLog: (log: Log) => void }) {
  return (
    <Field field={LOG} wording={{ label: say("log"), hint: say("log.hint") }}>
      <textarea
        {...useTies(LOG)}
        rows={2}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typeof log === "string" ? log : ""}
        placeholder={typeof log === "string" ? undefined : log.name}
        onInput={(event) => onLog(event.currentTarget.value)}
      />
    </Field>
  );
}

function MoveButtons({ report, log, onLog }: { report: CheckReport; log: string; onLog: (log: string) => void }) {
  return (
    <div class="move-buttons" role="group" aria-label={say("move-buttons")}>
      {[report.rowMoves, report.columnMoves].map((names) => (
        <div>
          {names.map((name) => (
            <button key={name} type="button" onClick={() => onLog(log.trim() ? `${log.trim()}, ${name}` : name)}>
              {name}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

interface Props {
  order: Order;
  /** The puzzle of the order's class file. With none, the moves are for its starter. */
  which: string | null;
  /** Those that were entered before. */
  moves?: string;
  /** Called with the replay of each change that she makes, unless it is only for a hint. */
  onReplay?: (report: CheckReport) => void;
}

export function Route({ order, which, moves = "", onReplay }: Props) {
  const { engines, language } = useSession();
  const [typed, setTyped] = useState<Log | null>(null);
  const [isHintOnly, setHintOnly] = useState(false);
  const [first] = useState(moves);
  const log = typed ?? first;
  const frame = useRef<HTMLDivElement>(null);

  const task = useMemo(
    () => async (engine: Engine) => {
      await engine.call("begin", order, language);
      const widthMm = ((frame.current?.clientWidth ?? 0) - PADDING_PIXELS) / PIXELS_PER_MM;
      const { name, bytes } = typeof log === "string" ? { name: say("log"), bytes: encoded(log) } : log;
      return engine.call("check", which, name, bytes, widthMm);
    },
    [order, which, log, language],
  );
  const work = useWork(engines, task);
  const report = work.last?.result;
  const replayed = useRef<CheckReport | null>(null);
  useEffect(() => {
    if (work.status !== "done" || !report || replayed.current === report) return;
    replayed.current = report;
    if (typed !== null && !isHintOnly) onReplay?.(report);
  });

  const isDragging = useDrop(true, ([file]) => file && setTyped(file));
  const looksStale = useLasting(work.status !== "done");
  const text = typeof log === "string" ? log : "";
  const lines = report && (isHintOnly ? [report.hint] : report.moves.length > 0 ? report.verdict : []);
  const problem = work.problem && { ...work.problem, field: LOG };
  const notes =
    typed === null
      ? []
      : (report?.notes.filter(({ kind }) => kind !== "adjusted").map((note) => ({ ...note, field: LOG })) ?? []);
  return (
    <div ref={frame} class="route fields">
      {isDragging && <p class="drop-zone">{say("drop-log")}</p>}
      <RemarksContext.Provider value={{ ...NO_REMARKS, problem, notes }}>
        <LogField log={log} onLog={setTyped} />
      </RemarksContext.Provider>
      {report && <MoveButtons report={report} log={text} onLog={setTyped} />}
      {/* Its height changes, so it stands below the buttons. */}
      <div role="status" data-stale={looksStale}>
        {report && lines?.length ? (
          <div class={report.isSolved ? "verdict solved" : "verdict"}>
            {lines.map((line) => (
              <p>{line}</p>
            ))}
          </div>
        ) : null}
      </div>
      <div class="buttons">
        <Button says="undo-move" disabled={!text} onClick={() => setTyped(text.trim().replace(/,?[^,\n]*$/, ""))} />
        <FileButton id="open-log" look="quiet" onFiles={([file]) => file && setTyped(file)}>
          {say("choose-log")}
        </FileButton>
      </div>
      <Tick label={say("hint-only")} isOn={isHintOnly} onChange={setHintOnly} />
      <WorkStatus work={work} />
      {report && (
        <div class="replay" data-stale={looksStale}>
          <Drawing
            svg={report.picture}
            alt={[say("replay-start", { board: report.starter }), ...report.steps].join(". ")}
          />
        </div>
      )}
    </div>
  );
}
