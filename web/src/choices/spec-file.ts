/** Saving the settings as a spec, and opening one. */

import type { Engines } from "../engine/engines";
import type { Job, Order } from "../engine/protocol";
import { BLANK, type Choices } from "./choices";
import { startOf } from "./starts";

export function isSpec(file: File): boolean {
  return /\.toml(\.txt)?$/i.test(file.name);
}

/** A spec does not say what to make of it, so a comment gives the command, as in the examples. */
export async function writeSpec(engines: Engines, order: Order, job: Job, name: string): Promise<Blob> {
  const text = await engines.errand(async (engine) => {
    await engine.call("begin", { spec: order.spec, files: new Map() });
    return engine.call("toml");
  });
  const comment = `# Open this on the shiftgrid page, or run:  shiftgrid ${job} ${name}\n`;
  return new Blob([comment, text], { type: "application/toml" });
}

/** Drops the present files, as one with the same name may belong to another class. */
export async function readSpec(engines: Engines, file: File, present: Choices): Promise<Choices> {
  const spec = await engines.errand((engine) => engine.call("openSpec", file));
  const job = /^\s*#.*\bshiftgrid (kit|worksheets|booklet|slides)\b/m.exec(await file.text())?.[1];
  return { ...BLANK, start: job ?? startOf(present).job, spec };
}
