/** The library's quick calls, which run in the page itself once `Engines.load` has finished. */

import * as wasm from "../../generated/engine.js";
import { Refusal } from "./channel";
import type { Bytes, Declarations, Problem, Reading, SpecData } from "./protocol";

export type ClassEditor = wasm.ClassEditor;
export type ClassList = wasm.ClassList;
export const { setLanguage, template } = wasm;

/** The engine throws a refusal as JSON. */
function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? new Refusal(JSON.parse(thrown) as Problem) : thrown;
  }
}

function using<Thing extends { free: () => void }, T>(make: () => Thing, work: (thing: Thing) => T): T {
  const thing = refusing(make);
  try {
    return refusing(() => work(thing));
  } finally {
    thing.free();
  }
}

/** The problem that `call` is refused with, if it is. */
export function refusalOf(call: () => void): Problem | null {
  try {
    refusing(call);
    return null;
  } catch (cause) {
    if (cause instanceof Refusal) return cause.problem;
    throw cause;
  }
}

let declared: Declarations | undefined;

export function declarations(): Declarations {
  return (declared ??= JSON.parse(wasm.declarations()) as Declarations);
}

export function encoded(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function typeface(isBold: boolean): Bytes {
  return wasm.typeface(isBold) as Bytes;
}

export function openSpec(name: string, content: Bytes): SpecData {
  return JSON.parse(refusing(() => wasm.openSpec(name, content))) as SpecData;
}

export function writeSpec(spec: SpecData): string {
  return refusing(() => wasm.writeSpec(JSON.stringify(spec)));
}

/** `spec` says how to read it. The list lasts only as long as `work`. */
export function readList<T>(
  path: string,
  content: Bytes,
  spec: SpecData,
  work: (reading: Reading, list: ClassList) => T,
): T {
  return using(
    () => new wasm.ClassList(path, content, JSON.stringify(spec)),
    (list) => work(JSON.parse(list.reading()) as Reading, list),
  );
}

/** Returns the content of the class file after `edit`. With no `content`, the class is new. */
export function editClass(path: string, content: Bytes | null, edit?: (editor: ClassEditor) => void): string {
  return using(
    () => new wasm.ClassEditor(path, content),
    (editor) => {
      edit?.(editor);
      return editor.json();
    },
  );
}

export function withResolution(png: Bytes, pixelsPerMm: number): Bytes {
  return refusing(() => wasm.withResolution(png, Math.round(1000 * pixelsPerMm))) as Bytes;
}
