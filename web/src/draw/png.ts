/** The library's SVG as a PNG, for the programs that take no other kind. */

import { withResolution } from "../engine/library";
import type { Bytes, Figure } from "../engine/protocol";
import { say } from "../words/catalogue";

const PIXELS_PER_MM = 300 / 25.4;
/** Safari draws no larger canvas. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

export async function asPng({ svg, widthMm, heightMm }: Figure): Promise<Bytes> {
  const largest = Math.min(Math.sqrt(MOST_PIXELS / (widthMm * heightMm)), LONGEST_SIDE / Math.max(widthMm, heightMm));
  const scale = Math.min(PIXELS_PER_MM, largest);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = Math.floor(widthMm * scale);
    canvas.height = Math.floor(heightMm * scale);
    const context = canvas.getContext("2d");
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
    if (!context || !png) throw new Error(say("png-failed"));
    return withResolution(new Uint8Array(await png.arrayBuffer()), scale);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
