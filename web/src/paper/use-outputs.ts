/** Printing and downloading. Both are abandoned if the settings change before the file is ready. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Audience, Summary } from "../engine/protocol";
import type { Done, Work } from "../engine/use-work";
import { download } from "../widgets/download";
import { useSession } from "../widgets/session";
import { emptyTray, MOST_PRINTED_PAGES, preparePrint } from "./print";

export interface Outputs {
  isReady: boolean;
  isPreparing: boolean;
  download: (file: Audience) => void;
  print: (file: Audience) => void;
  downloadRecord: () => void;
}

/** The first puzzle's mark is printed on its sheet and in the key, so it tells one run's files from another's. */
function fileNames(stem: string, { puzzles }: Summary): Record<Audience | "record", string> {
  const mark = (puzzles.find((puzzle) => puzzle.number > 0) ?? puzzles[0])?.mark;
  const name = mark ? `${stem}-${mark}` : stem;
  return { player: `${name}.pdf`, key: `${name}-key.pdf`, record: `${name}-key.json` };
}

export function useOutputs(work: Work<Summary>, stem: string, onExport?: (file: Audience) => void): Outputs {
  const { attempt, tell } = useSession();
  const [preparing, setPreparing] = useState(0);
  const ready = work.status === "done" ? work.last : null;
  const current = useRef(ready);
  current.current = ready;
  useLayoutEffect(() => emptyTray, [ready]);

  /** `prepare` may be slow, and gives the step that hands the result over. */
  const handOver = (prepare: (run: Done<Summary>) => Promise<() => void | Promise<void>>) =>
    attempt(async () => {
      if (!ready) return;
      setPreparing((count) => count + 1);
      try {
        const finish = await prepare(ready);
        if (current.current === ready) await finish();
        else tell("The settings changed in the meantime, so nothing was saved or printed.");
      } finally {
        setPreparing((count) => count - 1);
      }
    });

  return {
    isReady: ready !== null,
    isPreparing: preparing > 0,
    download: (file) =>
      handOver(async ({ engine, result }) => {
        const pdf = await engine.call("pdf", file);
        return () => {
          download(pdf, fileNames(stem, result)[file]);
          onExport?.(file);
        };
      }),
    print: (file) =>
      handOver(async ({ engine, result }) => {
        const pages = result[file] ?? [];
        if (pages.length > MOST_PRINTED_PAGES) {
          return () =>
            tell(`That is more than ${MOST_PRINTED_PAGES} pages. Download the file, and print it from there.`);
        }
        const print = await preparePrint(engine, file, pages);
        return async () => {
          await print();
          onExport?.(file);
        };
      }),
    downloadRecord: () =>
      handOver(async ({ engine, result }) => {
        const names = fileNames(stem, result);
        const record = await engine.call("record", result.player && names.player, result.key && names.key);
        return () => download(new Blob([record, "\n"], { type: "application/json" }), names.record);
      }),
  };
}
