/** One board, or pictured moves, for a newsletter or a slide. */

import { useMemo, useState } from "preact/hooks";
import { merged } from "../choices/choices";
import { PICTURE } from "../choices/files";
import type { Engine } from "../engine/engine";
import { useWork } from "../engine/use-work";
import { WorkStatus } from "../paper/work-status";
import { download } from "../widgets/download";
import { Drawing } from "../widgets/drawing";
import { Fault, TextField } from "../widgets/field";
import { useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { useLasting } from "../widgets/use-lasting";
import { asPng } from "./png";

const FIRST_BOARD = "7,1,2 / 3,5,6 / 4,8,9";

export function Draw({ isActive }: { isActive: boolean }) {
  const { engines, choices, attempt } = useSession();
  const [board, setBoard] = useState(FIRST_BOARD);
  const [moves, setMoves] = useState("");
  const [showsPhoto, setShowsPhoto] = useState(false);
  const [showsShapes, setShowsShapes] = useState(false);
  const hasPhoto = Boolean(choices.spec.values[PICTURE]);

  const task = useMemo(() => {
    if (!isActive || board.trim() === "") return null;
    // Only a photo needs the target, which would otherwise refuse a board with other cards.
    const photo: Record<string, string> = showsPhoto && hasPhoto ? {} : { [PICTURE]: "", target: "" };
    const values = merged(choices.spec.values, { ...photo, labels: showsShapes ? "shapes" : "" });
    return async (engine: Engine) => {
      await engine.call("begin", { spec: { values, groups: [], puzzles: [] }, files: choices.files });
      return engine.call("board", board, moves);
    };
  }, [isActive, board, moves, showsPhoto, showsShapes, hasPhoto, choices]);
  const work = useWork(engines, task);
  const figure = work.last?.result;
  const ready = work.status === "done" ? figure : undefined;
  const looksStale = useLasting(!ready);

  const saveSvg = () => ready && download(new Blob([ready.svg], { type: "image/svg+xml" }), "board.svg");
  const savePng = () => ready && attempt(async () => download(await asPng(ready), "board.png"));
  return (
    <>
      <section class="settings" aria-labelledby="drawing">
        <h2 id="drawing">A picture for a document or a slide</h2>
        <div class="fields">
          <TextField
            field="draw-board"
            wording={{ label: "Board to draw", hint: "Rows from the top, with any labels." }}
            text={board}
            onText={setBoard}
          />
          <TextField
            field="draw-moves"
            wording={{ label: "Moves to show", hint: "As in C1 up, R1 left. With none, the board is bare." }}
            text={moves}
            onText={setMoves}
          />
          <Tick label="Draw shapes, as in circle,star / heart,moon" isOn={showsShapes} onChange={setShowsShapes} />
          {hasPhoto && <Tick label="Show the photo on the cards" isOn={showsPhoto} onChange={setShowsPhoto} />}
          {work.problem && <Fault problem={work.problem} isPlaced />}
          <p class="hint">The language and the size of print are those under “Make sheets”.</p>
        </div>
      </section>
      <section class="results" aria-labelledby="drawn">
        <h2 id="drawn">The picture</h2>
        <div class="buttons">
          <button type="button" class="main" disabled={!ready} onClick={savePng}>
            Download PNG
          </button>
          <button type="button" disabled={!ready} onClick={saveSvg}>
            Download SVG
          </button>
        </div>
        <WorkStatus work={work}>See the message in the form.</WorkStatus>
        {figure && (
          <div class="replay" data-stale={looksStale}>
            <Drawing svg={figure.svg} alt={figure.description} />
          </div>
        )}
      </section>
    </>
  );
}
