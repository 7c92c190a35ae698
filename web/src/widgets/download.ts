/** Handing files to the teacher, under names that any system takes. */

/** A browser may not start to read the file until the user has chosen where to save it. */
const LIFETIME_MS = 300_000;
const MOST_STEM_CHARS = 40;

/** Call it once a click, as WebKit drops all but the last. */
export function download(content: BlobPart, name: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME_MS);
}

/** The words of `parts`, in lower case and with hyphens between them. */
export function fileStem(...parts: string[]): string {
  const stem = (part: string) => {
    const start = Array.from(part.toLowerCase().replace(/['’]/g, "")).slice(0, MOST_STEM_CHARS).join("");
    return start.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  };
  return parts.flatMap(stem).join("-");
}
