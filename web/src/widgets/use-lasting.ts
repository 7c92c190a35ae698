/** Delays a busy sign, which would flicker for quick work. A delay in CSS would repaint every page. */

import { useLayoutEffect, useState } from "preact/hooks";

const NOTICEABLE_MS = 350;

/** Whether `isSo` has been true for long enough to notice. */
export function useLasting(isSo: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    setLasted(false);
    const timer = isSo ? setTimeout(() => setLasted(true), NOTICEABLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && hasLasted;
}
