/** Marking the sheets that a class has had printed, and its report. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { OpenClass } from "../choices/choices";
import { nameOf, weekIn } from "../choices/class-file";
import { withEdit } from "../choices/classes";
import { reportOrderOf } from "../choices/order";
import type { Engine } from "../engine/engine";
import { useWork } from "../engine/use-work";
import { Button } from "../widgets/button";
import { download, fileStem } from "../widgets/download";
import { Fault } from "../widgets/field";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { Grid } from "./grid";
import { HostPages } from "./host-pages";
import { asksForRoute, type Cell, type Lot, lotsOf, orderOfLot, rowsOf } from "./lots";
import { Route } from "./route";

function Report({ open, week }: { open: OpenClass; week: number }) {
  const { engines, choices, language, attempt } = useSession();
  const task = useMemo(() => {
    const order = reportOrderOf(choices);
    return (
      order && ((engine: Engine) => engine.call("begin", order, language).then(() => engine.call("make", "report")))
    );
  }, [choices, language]);
  const work = useWork(engines, task);
  const stem = fileStem(nameOf(open), say("week-numbered", { week }), say("file-report"));
  const downloadTable = async () =>
    download((await work.last?.engine.call("reportCsv")) ?? "", `${stem}.csv`, "text/csv");
  return (
    <>
      <HostPages work={work} what="report" stem={stem}>
        <Button says="download-table" disabled={work.status !== "done"} onClick={() => attempt(downloadTable)} />
      </HostPages>
      {work.problem && <Fault problem={work.problem} />}
    </>
  );
}

interface RouteProps {
  open: OpenClass;
  lot: Lot;
  cell: Cell;
  onResult: (solved: boolean | null, moves: string[]) => void;
}

function RouteOfPupil({ open, lot, cell: { puzzle }, onResult }: RouteProps) {
  const { choices } = useSession();
  // Each result changes the class file, and must not start the replay again.
  const [order] = useState(() => orderOfLot(choices, open, lot));
  const [withoutMoves] = useState(puzzle.moves ? null : puzzle.solved);
  return (
    <Route
      order={order}
      which={`${puzzle.mark} ${puzzle.number}`}
      moves={puzzle.moves ?? ""}
      onReplay={({ isSolved, moves }) => onResult(moves.length > 0 ? isSolved : withoutMoves, moves)}
    />
  );
}

export function ClassMarking({ open }: { open: OpenClass }) {
  const { change } = useSession();
  const lots = lotsOf(open);
  const [position, setPosition] = useState(() => lots.find(({ week }) => week <= open.week)?.position);
  const [routed, setRouted] = useState<number | null>(null);
  const pane = useRef<HTMLElement>(null);
  const lot = lots.find((it) => it.position === position) ?? lots[0];
  if (!lot) return null;

  const rows = rowsOf(open, lot);
  const cell = rows.flat().find(({ puzzle }) => puzzle.number === routed);
  const record = ({ puzzle }: Cell, solved: boolean | null, moves = puzzle.moves?.split(", ") ?? []) =>
    change((old) => {
      // Another tab may just have printed a week, which moves the sheets that were replaced.
      const isSame = (other: Lot) =>
        other.week === lot.week &&
        other.sheets.some((sheet) =>
          sheet.puzzles.some(({ number, mark }) => number === puzzle.number && mark === puzzle.mark),
        );
      const now = old.class && lotsOf(old.class).filter(isSame);
      const at = now?.find((other) => other.position === lot.position) ?? now?.[0];
      return at ? withEdit(old, (editor) => editor.setResult(at.position, puzzle.number, solved, moves)) : old;
    });
  const showRoute = ({ puzzle }: Cell) => {
    setRouted(puzzle.number);
    setTimeout(() => {
      pane.current?.scrollIntoView();
      // On a touch screen, the box would bring up a keyboard over the buttons.
      pane.current
        ?.querySelector<HTMLElement>(matchMedia("(pointer: coarse)").matches ? "button" : "textarea")
        ?.focus({ preventScroll: true });
    });
  };
  const closeRoute = () => {
    document.querySelector<HTMLElement>('.marks [aria-current="true"]')?.focus();
    setRouted(null);
  };
  const choose = (chosen: number) => {
    setPosition(chosen);
    setRouted(null);
  };
  return (
    <>
      <section aria-labelledby="marking">
        <div class="heading">
          <h2 id="marking">{nameOf(open) || say("class-unnamed")}</h2>
          <select
            aria-label={say("week-to-mark")}
            value={lot.position}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            {lots.map(({ position, week, isReplaced, sheets }) => (
              <option key={position} value={position}>
                {say(isReplaced ? "week-replaced" : "week-numbered", { week, mark: sheets[0]?.puzzles[0]?.mark ?? "" })}
              </option>
            ))}
          </select>
        </div>
        <p id="marking-keys" class="hint">
          {say("marking-keys")} {asksForRoute(lot) && say("marking-routes")}
        </p>
        <Grid
          key={lot.position}
          rows={rows}
          away={weekIn(open, lot.week)?.away ?? []}
          routed={routed}
          onMark={record}
          onRoute={asksForRoute(lot) ? showRoute : undefined}
        />
      </section>
      <section
        ref={pane}
        class="results pane"
        aria-label={say("results")}
        onKeyDown={({ key }) => key === "Escape" && closeRoute()}
      >
        {cell ? (
          <>
            <div class="heading">
              <h2>{say("route-of", { name: cell.pupil.name, mark: cell.puzzle.mark })}</h2>
              <Button says="close-route" onClick={closeRoute} />
            </div>
            <RouteOfPupil
              key={`${lot.position} ${cell.puzzle.number}`}
              open={open}
              lot={lot}
              cell={cell}
              onResult={(solved, moves) => record(cell, solved, moves)}
            />
          </>
        ) : (
          <Report open={open} week={lots[0]?.week ?? lot.week} />
        )}
      </section>
    </>
  );
}
