/** The buttons that hand a file over. */

import type { Audience } from "../engine/protocol";
import type { Outputs } from "./use-outputs";

interface Props {
  outputs: Outputs;
  file: Audience;
  /** What the buttons call it. */
  name: string;
  main?: "print" | "download";
}

export function OutputButtons({ outputs, file, name, main }: Props) {
  return (
    <>
      <button
        type="button"
        class={main === "print" ? "main" : undefined}
        disabled={!outputs.isReady}
        onClick={() => outputs.print(file)}
      >
        Print {name}
      </button>
      <button
        type="button"
        class={main === "download" ? "main" : undefined}
        disabled={!outputs.isReady}
        onClick={() => outputs.download(file)}
      >
        Download {name}
      </button>
    </>
  );
}
