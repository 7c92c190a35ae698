/**
 * Bytes as text, five characters for four. The usual alphabets all have `<`, which a script element cannot safely
 * hold. The first character says how many bytes pad the last group.
 */

const BASE = 85;
const GROUP_BYTES = 4;
const GROUP_CHARS = 5;
const FIRST = "(".charCodeAt(0);
const UNSAFE = "<".charCodeAt(0);
const STAND_IN = "~".charCodeAt(0);

export function toBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / GROUP_BYTES);
  const padded = new Uint8Array(groups * GROUP_BYTES);
  padded.set(bytes);
  const [view, codes] = [new DataView(padded.buffer), new Uint8Array(groups * GROUP_CHARS)];
  for (let group = 0; group < groups; group++) {
    let value = view.getUint32(group * GROUP_BYTES);
    for (let digit = GROUP_CHARS - 1; digit >= 0; digit--) {
      const code = FIRST + (value % BASE);
      codes[group * GROUP_CHARS + digit] = code === UNSAFE ? STAND_IN : code;
      value = Math.floor(value / BASE);
    }
  }
  return String(padded.length - bytes.length) + new TextDecoder().decode(codes);
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const groups = (text.length - 1) / GROUP_CHARS;
  const view = new DataView(new ArrayBuffer(groups * GROUP_BYTES));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let digit = 0; digit < GROUP_CHARS; digit++) {
      const code = text.charCodeAt(1 + group * GROUP_CHARS + digit);
      value = value * BASE + (code === STAND_IN ? UNSAFE : code) - FIRST;
    }
    view.setUint32(group * GROUP_BYTES, value);
  }
  return new Uint8Array(view.buffer, 0, view.byteLength - Number(text[0]));
}
