/** One board, or pictured moves, for a newsletter or a slide. */

import { useMemo, useState } from "preact/hooks";
import { merged } from "../choices/choices";
import { PICTURE } from "../choices/files";
import { specOf } from "../choices/values";
import type { Engine } from "../engine/engine";
import { useWork } from "../engine/use-work";
import { WorkStatus } from "../paper/work-status";
import { Button } from "../widgets/button";
import { download } from "../widgets/download";
import { Drawing } from "../widgets/drawing";
import { Fault, TextField } from "../widgets/field";
import { useSession } from "../widgets/session";
import { Tick } from "../widgets/tick";
import { useLasting } from "../widgets/use-lasting";
import { say } from "../words/catalogue";
import { asPng } from "./png";

const FIRST_BOARD = "7,1,2 / 3,5,6 / 4,8,9";

export function Draw({ isActive }: { isActive: boolean }) {
  const { engines, choices, language, attempt } = useSession();
  const [board, setBoard] = useState(FIRST_BOARD);
  const [moves, setMoves] = useState("");
  const [showsPhoto, setShowsPhoto] = useState(false);
  const [showsShapes, setShowsShapes] = useState(false);
  const hasPhoto = Boolean(choices.spec.values[PICTURE]);

  const task = useMemo(() => {
    if (!isActive || board.trim() === "") return null;
    // Only a photo needs the target, which would otherwise refuse a board with other cards.
    const photo: Record<string, string> = showsPhoto && hasPhoto ? {} : { [PICTURE]: "", target: "" };
    const values = merged(specOf(choices).values, { ...photo, labels: showsShapes ? "shapes" : "" });
    return async (engine: Engine) => {
      await engine.call("begin", { spec: { values, groups: [], puzzles: [] }, files: choices.files }, language);
      return engine.call("board", board, moves);
    };
  }, [isActive, board, moves, showsPhoto, showsShapes, hasPhoto, choices, language]);
  const work = useWork(engines, task);
  const figure = work.last?.result;
  const ready = work.status === "done" ? figure : undefined;
  const looksStale = useLasting(!ready);

  const saveSvg = () => ready && download(ready.svg, `${say("file-board")}.svg`, "image/svg+xml");
  const savePng = () =>
    ready && attempt(async () => download(await asPng(ready), `${say("file-board")}.png`, "image/png"));
  return (
    <>
      <section aria-labelledby="drawing">
        <h2 id="drawing">{say("draw-heading")}</h2>
        <div class="fields">
          <TextField
            field="draw-board"
            wording={{ label: say("draw-board"), hint: say("draw-board.hint") }}
            text={board}
            onText={setBoard}
          />
          <TextField
            field="draw-moves"
            wording={{ label: say("draw-moves"), hint: say("draw-moves.hint") }}
            text={moves}
            onText={setMoves}
          />
          <Tick label={say("draw-shapes")} isOn={showsShapes} onChange={setShowsShapes} />
          {hasPhoto && <Tick label={say("draw-photo")} isOn={showsPhoto} onChange={setShowsPhoto} />}
          {work.problem && <Fault problem={work.problem} isPlaced />}
          <p class="hint">{say("draw-heading.hint")}</p>
        </div>
      </section>
      <section class="results pane" aria-labelledby="drawn">
        <h2 id="drawn">{say("drawn")}</h2>
        <div class="buttons">
          <Button says="download-png" look="main" disabled={!ready} onClick={savePng} />
          <Button says="download-svg" disabled={!ready} onClick={saveSvg} />
        </div>
        {isActive && <WorkStatus work={work} />}
        {figure && (
          <div class="replay" data-stale={looksStale}>
            <Drawing svg={figure.svg} alt={figure.description} />
          </div>
        )}
      </section>
    </>
  );
}
