/** Unpacks the engine, and starts workers with it. */

import unbrotli, { decompress } from "brotli-dec-wasm/web";
import load from "../../generated/engine.js";
import { Channel, ignoreEnding } from "./channel";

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

function gunzipped(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function loaded(worker: Worker, module: WebAssembly.Module): Channel {
  const channel = new Channel(worker);
  channel.send({ run: 0, name: "load", inputs: [module] }).catch(ignoreEnding);
  return channel;
}

export class Engines {
  private constructor(
    private readonly workerUrl: string,
    private readonly module: WebAssembly.Module,
    private first: Channel | null,
  ) {}

  /** Unpacks and compiles the engine, once for the page itself and all its workers. The first of them starts meanwhile. */
  static async load(): Promise<Engines> {
    const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    await unbrotli({ module_or_path: await gunzipped(embeddedBytes("unpacker")) });
    const module = await WebAssembly.compile(decompress(embeddedBytes("engine")) as Uint8Array<ArrayBuffer>);
    const engines = new Engines(workerUrl, module, loaded(worker, module));
    await load({ module_or_path: module });
    return engines;
  }

  /** The caller ends it. */
  start(): Channel {
    const first = this.first?.isEnded === false && this.first;
    this.first = null;
    return first || loaded(new Worker(this.workerUrl), this.module);
  }
}
