/** Giving files to settings, and taking them away. */

import harbour from "../../../examples/harbour.png";
import { encoded } from "../engine/library";
import type { Bytes, Setting } from "../engine/protocol";
import { asList, asText, type Choices } from "./choices";
import { withValues } from "./values";

export interface GivenFile {
  name: string;
  bytes: Bytes;
}

export const ROSTER = "roster";
export const PICTURE = "picture";
export const FOCUS = "focus";
export const FONTS = "print.fonts";
export const TEMPLATES = "print.templates";
export const NAME_COLUMNS = "name-columns";
export const GROUP_COLUMN = "group-column";
export const ROSTER_SHEET = "roster-sheet";
export const ENCODING = "encoding";
export const HOW_TO_READ = [NAME_COLUMNS, GROUP_COLUMN, ROSTER_SHEET, ENCODING];

/** The settings that are about one file, and go when it goes. */
const OF_A_FILE: Partial<Record<string, string[]>> = { [ROSTER]: HOW_TO_READ, [PICTURE]: [FOCUS] };

/** No photo of the teacher's has this name, so settings that give it can be given the picture. */
export const EXAMPLE_PICTURE: GivenFile = { name: "shiftgrid-harbour.png", bytes: harbour };
export const PASTED_PATH = "names.txt";
const TEMPLATES_PATH = "templates";

export function namesFiles({ accepts }: Setting): boolean {
  return accepts.kind === "file" || accepts.kind === "files" || accepts.kind === "folder";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The paths of the files that the page has at `path`, or in a folder of that name. */
export function filesAt(choices: Choices, path: string): string[] {
  return [...choices.files.keys()].filter((known) => known === path || known.startsWith(`${path}/`));
}

/** The content of a setting's only file, if the page has it. */
export function fileOf({ files, spec }: Choices, key: string): Bytes | undefined {
  return files.get(asText(spec.values[key]));
}

/** What the setting names and the page has not been given. */
export function missing(choices: Choices, key: string): string[] {
  return asList(choices.spec.values[key]).filter((path) => filesAt(choices, path).length === 0);
}

export function hasExamplePicture({ spec }: Choices): boolean {
  return spec.values[PICTURE] === EXAMPLE_PICTURE.name;
}

/** A spec reads a backslash as a slash, and ignores spaces at the ends. */
function pathFor(file: GivenFile): string {
  return file.name.replace(/[\\\p{Cc}]/gu, "-").trim();
}

function storing(choices: Choices, key: string, path: string, bytes: Bytes): Choices {
  const leftBehind = choices.leftBehind.filter((left) => left !== key);
  return { ...choices, files: new Map(choices.files).set(path, bytes), leftBehind };
}

export function withoutFile(choices: Choices, key: string, path: string): Choices {
  const gone = filesAt(choices, path);
  const files = new Map([...choices.files].filter(([known]) => !gone.includes(known)));
  const others = asList(choices.spec.values[key]).filter((listed) => listed !== path);
  const unset = Object.fromEntries((OF_A_FILE[key] ?? []).map((own) => [own, ""]));
  return withValues({ ...choices, files, pasted: key === ROSTER ? null : choices.pasted }, { ...unset, [key]: others });
}

export function withoutFiles(choices: Choices, key: string): Choices {
  return asList(choices.spec.values[key]).reduce((rest, path) => withoutFile(rest, key, path), choices);
}

/** Sets a setting's only file. One that the spec was waiting for keeps its path and its settings, such as columns. */
function withOnly(choices: Choices, key: string, file: GivenFile): Choices {
  const awaited = missing(choices, key).find((path) => baseName(path) === pathFor(file));
  const [rest, path] = awaited ? [choices, awaited] : [withoutFiles(choices, key), pathFor(file)];
  return withValues(storing({ ...rest, pasted: key === ROSTER ? null : rest.pasted }, key, path, file.bytes), {
    [key]: path,
  });
}

/** A font that was asked for keeps its place in the list. */
function withFont(choices: Choices, file: GivenFile): Choices {
  const listed = asList(choices.spec.values[FONTS]);
  const path = listed.find((known) => baseName(known) === pathFor(file)) ?? pathFor(file);
  return withValues(storing(choices, FONTS, path, file.bytes), { [FONTS]: [...new Set([...listed, path])] });
}

function withTemplate(choices: Choices, file: GivenFile): Choices {
  const folder = asList(choices.spec.values[TEMPLATES])[0] ?? TEMPLATES_PATH;
  return withValues(storing(choices, TEMPLATES, `${folder}/${pathFor(file)}`, file.bytes), { [TEMPLATES]: folder });
}

export function withFile(choices: Choices, key: string, file: GivenFile): Choices {
  if (key === FONTS) return withFont(choices, file);
  return key === TEMPLATES ? withTemplate(choices, file) : withOnly(choices, key, file);
}

export function withFiles(choices: Choices, key: string, files: GivenFile[]): Choices {
  return files.reduce((rest, file) => withFile(rest, key, file), choices);
}

export function withExampleIfNamed(choices: Choices): Choices {
  return hasExamplePicture(choices) ? storing(choices, PICTURE, EXAMPLE_PICTURE.name, EXAMPLE_PICTURE.bytes) : choices;
}

export function withPastedNames(choices: Choices, text: string): Choices {
  if (text.trim() === "") return { ...withoutFiles(choices, ROSTER), pasted: text };
  // The chosen columns hold for as long as the list starts in the same way.
  const firstLine = (list: string | null) => list?.trimStart().split("\n", 1)[0];
  const rest = firstLine(choices.pasted) === firstLine(text) ? choices : withoutFiles(choices, ROSTER);
  return { ...withValues(storing(rest, ROSTER, PASTED_PATH, encoded(text)), { [ROSTER]: PASTED_PATH }), pasted: text };
}

/** The setting that a file is meant for, when it is dropped on no field. The library judges its content. */
export function settingFor({ name }: GivenFile): string {
  if (/\.(jpe?g|jfif|png|webp|hei[cf]|avif|gif|bmp|tiff?|svg)$/i.test(name)) return PICTURE;
  if (/\.(ttf|otf|ttc|woff2?)$/i.test(name)) return FONTS;
  return /\.(ftl|xml)$/i.test(name) ? TEMPLATES : ROSTER;
}
