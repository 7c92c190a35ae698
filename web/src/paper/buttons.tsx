/** The buttons that hand a file over. */

import type { Audience } from "../engine/protocol";
import { Button } from "../widgets/button";
import type { Outputs } from "./use-outputs";

interface Props {
  outputs: Outputs;
  file: Audience;
  /** Which variant of their messages they say. */
  what: string;
  main?: "print" | "download";
}

export function OutputButtons({ outputs, file, what, main }: Props) {
  const ways = main === "download" ? (["download", "print"] as const) : (["print", "download"] as const);
  return (
    <>
      {ways.map((way) => (
        <Button
          key={way}
          says={way}
          values={{ what }}
          look={way === main ? "main" : undefined}
          disabled={!outputs.isReady}
          onClick={() => outputs[way](file)}
        />
      ))}
    </>
  );
}
