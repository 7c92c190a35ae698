/** A letter with Ctrl or Command, in place of what the browser would do. */

import { useEffect } from "preact/hooks";

export function isTextBox(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:is([type=text], [type=number])");
}

/** `isWanted` is told where the keys were pressed. */
export function useShortcut(letter: string, isWanted: (target: EventTarget | null) => boolean, act: () => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isPressed = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === letter;
      if (isPressed && isWanted(event.target)) {
        event.preventDefault();
        act();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
