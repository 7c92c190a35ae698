/** Starts and reuses workers. Each does one task at a time, so ending the worker cancels the task. */

import unbrotli, { decompress } from "brotli-dec-wasm/web";
import load from "../../generated/engine.js";
import { Engine, ignoreEnding } from "./engine";

/** A spare worker starts after this delay, so that it does not slow the busy one. */
const SPARE_DELAY_MS = 800;

/** The text of a data block that the build put in the page. */
function embedded(id: string): string {
  const text = document.getElementById(id)?.textContent;
  if (!text) throw new Error(`the page lacks its ${id}; it may have been cut short`);
  return text;
}

/** The oldest supported browsers lack `Uint8Array.fromBase64`, and `Uint8Array.from` is many times slower than a loop. */
function embeddedBytes(id: string): Uint8Array<ArrayBuffer> {
  const binary = atob(embedded(id));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export class Engines {
  private spare?: Engine;

  private constructor(
    private readonly workerUrl: string,
    private readonly module: WebAssembly.Module,
  ) {}

  /** Unpacks and compiles the engine, once for the page itself and all its workers. */
  static async load(): Promise<Engines> {
    await unbrotli({ module_or_path: embeddedBytes("unpacker") });
    const module = await WebAssembly.compile(decompress(embeddedBytes("engine")) as Uint8Array<ArrayBuffer>);
    await load({ module_or_path: module });
    return new Engines(URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" })), module);
  }

  /** The caller gives it back, or ends it. */
  take(): Engine {
    const engine = this.spare && !this.spare.isEnded ? this.spare : this.start();
    this.spare = undefined;
    setTimeout(() => (this.spare ??= this.start()), SPARE_DELAY_MS);
    return engine;
  }

  /** Keeps the worker as the spare, as a used one is quicker than a new one. */
  giveBack(engine: Engine): void {
    const worker = engine.handOn();
    if (!worker) return;
    this.spare?.end();
    this.spare = new Engine(worker);
  }

  private start(): Engine {
    const engine = new Engine(new Worker(this.workerUrl));
    engine.call("load", this.module).catch(ignoreEnding);
    return engine;
  }
}
