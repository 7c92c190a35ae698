/** Printing and downloading. Both are abandoned if the settings change before the file is ready. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Audience, Summary } from "../engine/protocol";
import type { Done, Work } from "../engine/use-work";
import { download } from "../widgets/download";
import { useSession } from "../widgets/session";
import { say } from "../words/catalogue";
import { emptyTray, MOST_PRINTED_PAGES, preparePrint } from "./print";

export interface Outputs {
  /** The pages are made, or are being made. */
  isReady: boolean;
  isPreparing: boolean;
  download: (file: Audience) => void;
  print: (file: Audience) => void;
  downloadRecord: () => void;
}

/**
 * `stemOf` gives the start of the files' names. `record` is called just before a file is handed over, and stops that by
 * returning false.
 */
export function useOutputs<Run extends Summary>(
  work: Work<Run>,
  stemOf: (run: Run) => string,
  record: (run: Run, file: Audience) => boolean = () => true,
): Outputs {
  const { attempt, tell } = useSession();
  const [preparing, setPreparing] = useState(0);
  const ready = work.status === "done" ? work.last : null;
  const current = useRef(ready);
  current.current = ready;
  useLayoutEffect(() => emptyTray, [ready]);

  // Leaving a text box can start a run just before a click, so the click waits for that run.
  const waiting = useRef<((run: Done<Run>) => void) | null>(null);
  const isComing = work.status === "working" && !work.problem;
  const whenReady = (act: (run: Done<Run>) => void) => {
    if (ready) act(ready);
    else if (isComing) waiting.current = act;
  };
  useLayoutEffect(() => {
    if (isComing) return;
    if (ready) waiting.current?.(ready);
    waiting.current = null;
  });

  /** `prepare` may be slow, and gives the step that hands the result over. */
  const handOver = (run: Done<Run>, file: Audience, prepare: (run: Done<Run>) => Promise<() => void | Promise<void>>) =>
    attempt(async () => {
      setPreparing((count) => count + 1);
      try {
        const finish = await prepare(run);
        if (current.current === run && record(run.result, file)) await finish();
        else tell(say("changed-meanwhile"));
      } finally {
        setPreparing((count) => count - 1);
      }
    });
  const nameOf = (run: Run, file: Audience) => (file === "key" ? `${stemOf(run)}-${say("file-key")}` : stemOf(run));

  return {
    isReady: ready !== null || isComing,
    isPreparing: preparing > 0,
    download: (file) =>
      whenReady((run) =>
        handOver(run, file, async ({ engine, result }) => {
          const pdf = await engine.call("pdf", file);
          return () => download(pdf, `${nameOf(result, file)}.pdf`, "application/pdf");
        }),
      ),
    print: (file) =>
      whenReady((run) => {
        const pages = run.result[file] ?? [];
        if (pages.length > MOST_PRINTED_PAGES) tell(say("too-many-to-print", { most: MOST_PRINTED_PAGES }));
        else handOver(run, file, ({ engine }) => preparePrint(engine, file, pages));
      }),
    downloadRecord: () =>
      whenReady((run) =>
        handOver(run, "key", async ({ engine, result }) => {
          const pdfName = (file: Audience) => result[file] && `${nameOf(result, file)}.pdf`;
          const json = await engine.call("record", pdfName("player"), pdfName("key"));
          return () => download(`${json}\n`, `${nameOf(result, "key")}.json`, "application/json");
        }),
      ),
  };
}
