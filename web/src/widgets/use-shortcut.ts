/** A letter with Ctrl or Command, in place of what the browser would do. */

import { useEffect } from "preact/hooks";

export function useShortcut(letter: string, isActive: boolean, act: () => void): void {
  useEffect(() => {
    if (!isActive) return;
    const onKey = (event: KeyboardEvent) => {
      if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === letter) {
        event.preventDefault();
        act();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [letter, isActive, act]);
}
