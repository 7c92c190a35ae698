/** Rarer settings, folded away. A fold opens when something within it needs the teacher. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** A few words on what is inside. */
  aside?: string;
  isWanted?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, aside, isWanted, children }: Props) {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isWanted && fold.current) fold.current.open = true;
  }, [isWanted]);
  return (
    <details ref={fold}>
      <summary>
        {title} {aside && <span class="aside">{aside}</span>}
      </summary>
      <div class="fields pairs">{children}</div>
    </details>
  );
}
