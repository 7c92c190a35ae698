/** The pages of a file. Each is drawn when it comes into view, and forgotten when it leaves. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignoreEnding } from "../engine/channel";
import type { Engine } from "../engine/engine";
import type { Audience, Page } from "../engine/protocol";
import { Button } from "../widgets/button";
import { Drawing } from "../widgets/drawing";
import { useLasting } from "../widgets/use-lasting";
import { say } from "../words/catalogue";

/** A browser cannot scroll through many thousands of pages, so a long file is shown in parts. */
const PART = 300;

interface SheetProps {
  engine: Engine;
  file: Audience;
  index: number;
  page: Page;
  isInView: boolean;
  isCovered: boolean;
}

function Sheet({ engine, file, index, page, isInView, isCovered }: SheetProps) {
  const [drawn, setDrawn] = useState<{ engine: Engine; svg: string } | null>(null);
  const isWanted = isInView && !isCovered;
  useLayoutEffect(() => {
    if (!isWanted) {
      setDrawn(null);
      return;
    }
    let isCurrent = true;
    engine.call("page", file, index).then((svg) => {
      if (isCurrent) setDrawn({ engine, svg });
    }, ignoreEnding);
    return () => (isCurrent = false);
  }, [engine, file, index, isWanted]);

  // A worksheet's bookmark starts with its number.
  const caption = [say("page-numbered", { number: index + 1 }), page.bookmark?.replace(/^\d+\. /, "")]
    .filter(Boolean)
    .join(" · ");
  const isBusy = isWanted && drawn?.engine !== engine;
  const looksStale = useLasting(isBusy);
  return (
    <li data-index={index} aria-busy={isBusy} data-stale={looksStale}>
      <div class="sheet" style={{ aspectRatio: `${page.widthMm} / ${page.heightMm}` }}>
        {isCovered && <p>{say("key-page-hidden")}</p>}
        {looksStale && <p>{say("drawing-page")}</p>}
        {isWanted && drawn && <Drawing svg={drawn.svg} alt={caption} />}
      </div>
      <p class="caption" aria-hidden={isWanted && drawn !== null}>
        {caption}
      </p>
    </li>
  );
}

interface Props {
  engine: Engine;
  file: Audience;
  pages: Page[];
  showsKey: boolean;
  isStale: boolean;
}

export function PageList({ engine, file, pages, showsKey, isStale }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState<ReadonlySet<number>>(new Set());
  const [isLarge, setLarge] = useState(false);
  const [sought, setSought] = useState({ index: 0 });
  const index = Math.min(sought.index, pages.length - 1);
  const first = index - (index % PART);
  const part = pages.slice(first, first + PART);

  useLayoutEffect(() => {
    const seen = new Set<number>();
    const note = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries) {
        const at = Number(target.getAttribute("data-index"));
        if (isIntersecting) seen.add(at);
        else seen.delete(at);
      }
      setInView(new Set(seen));
    };
    const observer = new IntersectionObserver(note, { root: scroller.current });
    scroller.current?.querySelectorAll("li").forEach((sheet) => observer.observe(sheet));
    return () => observer.disconnect();
  }, [first, part.length]);

  useLayoutEffect(() => {
    const sheet = scroller.current?.querySelector<HTMLElement>(`[data-index="${sought.index}"]`);
    const top = scroller.current?.querySelector("li");
    if (sheet && top) scroller.current?.scrollTo(sheet.offsetLeft - top.offsetLeft, sheet.offsetTop - top.offsetTop);
  }, [sought]);

  // Scroll to the first page that shows the photo, as a kit starts with its rules.
  const firstPictured = pages.findIndex((page) => page.showsPicture);
  useLayoutEffect(() => setSought({ index: Math.max(firstPictured, 0) }), [firstPictured]);

  const seek = (typed: string) => {
    if (Number(typed) >= 1) setSought({ index: Math.min(Math.floor(Number(typed)), pages.length) - 1 });
  };
  const looksStale = useLasting(isStale);
  return (
    <div class="page-list" data-stale={looksStale}>
      <div
        ref={scroller}
        class={isLarge ? "scroller large" : "scroller"}
        role="group"
        tabIndex={0}
        aria-label={say(isStale ? "pages-stale" : "pages")}
      >
        <ol>
          {part.map((page, offset) => (
            <Sheet
              key={first + offset}
              engine={engine}
              file={file}
              index={first + offset}
              page={page}
              isInView={inView.has(first + offset)}
              isCovered={page.isKey && !showsKey}
            />
          ))}
        </ol>
      </div>
      <div class="pager">
        <label>
          {say("go-to-page")}{" "}
          <input
            type="number"
            min={1}
            max={pages.length}
            onInput={(event) => seek(event.currentTarget.value)}
            onBlur={(event) => (event.currentTarget.value = "")}
          />{" "}
          {say("of-pages", { count: pages.length })}
        </label>
        {first > 0 && <Button says="earlier-pages" look="quiet" onClick={() => setSought({ index: first - PART })} />}
        {first + PART < pages.length && (
          <Button says="later-pages" look="quiet" onClick={() => setSought({ index: first + PART })} />
        )}
        <Button says={isLarge ? "smaller-pages" : "larger-pages"} look="quiet" onClick={() => setLarge(!isLarge)} />
      </div>
    </div>
  );
}
