/** Files that are dropped anywhere on the page. */

import { useEffect, useState } from "preact/hooks";
import type { GivenFile } from "../choices/files";
import { readAll } from "./file-button";
import { useSession } from "./session";

/** Gives whether files are being dragged over the page. */
export function useDrop(isActive: boolean, onFiles: (files: GivenFile[]) => void): boolean {
  const { attempt } = useSession();
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    if (!isActive) return;
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") === true;
    const onOver = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDragging(true);
    };
    const onLeave = (event: DragEvent) => setDragging(hasFiles(event) && event.relatedTarget !== null);
    const onDrop = (event: DragEvent) => {
      setDragging(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      const dropped = [...(event.dataTransfer?.files ?? [])];
      attempt(async () => onFiles(await readAll(dropped)));
    };
    const listening = new AbortController();
    addEventListener("dragover", onOver, listening);
    addEventListener("dragleave", onLeave, listening);
    addEventListener("drop", onDrop, listening);
    return () => listening.abort();
  });
  return isDragging;
}
