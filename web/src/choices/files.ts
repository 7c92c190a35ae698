/** Giving files to settings, and taking them away. */

import harbour from "../../../examples/harbour.png";
import type { Setting } from "../engine/protocol";
import { asList, type Choices, withSpec, withValues } from "./choices";

export const ROSTER = "roster";
export const PICTURE = "picture";
export const FONTS = "print.fonts";
export const TEMPLATES = "print.templates";
export const NAME_COLUMNS = "name-columns";
export const GROUP_COLUMN = "group-column";
export const ROSTER_SHEET = "roster-sheet";
export const ENCODING = "encoding";
/** The settings that say how to read one class list, and go when it goes. */
export const HOW_TO_READ = [NAME_COLUMNS, GROUP_COLUMN, ROSTER_SHEET, ENCODING];
export const UNSET_READING = Object.fromEntries(HOW_TO_READ.map((key) => [key, ""]));

export const EXAMPLE_PICTURE = new File([harbour], "harbour.png");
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

/** What the setting names and the page has not been given. */
export function missing(choices: Choices, key: string): string[] {
  return asList(choices.spec.values[key]).filter((path) => filesAt(choices, path).length === 0);
}

/** A spec reads a backslash as a slash, and ignores spaces at the ends. */
function pathFor(file: File): string {
  return file.name.replace(/[\\\p{Cc}]/gu, "-").trim();
}

function storing(choices: Choices, key: string, added: [string, Blob][]): Choices {
  const leftBehind = choices.leftBehind.filter((left) => left !== key);
  return { ...choices, files: new Map([...choices.files, ...added]), leftBehind };
}

export function withoutFile(choices: Choices, key: string, path: string): Choices {
  const gone = filesAt(choices, path);
  const files = new Map([...choices.files].filter(([known]) => !gone.includes(known)));
  const others = asList(choices.spec.values[key]).filter((listed) => listed !== path);
  const without = withValues({ ...choices, files }, { [key]: others });
  if (key !== ROSTER) return without;
  return withValues({ ...without, pasted: null, edits: null }, UNSET_READING);
}

export function withoutClassList(choices: Choices): Choices {
  return withSpec({ ...cleared(choices, ROSTER), areGroupsPrivate: false }, { groups: [] });
}

function cleared(choices: Choices, key: string): Choices {
  return asList(choices.spec.values[key]).reduce((rest, path) => withoutFile(rest, key, path), choices);
}

/** Sets a setting's only file. If the spec was waiting for this file, related settings such as columns are kept. */
function withOnly(choices: Choices, key: string, file: File): Choices {
  const rest = missing(choices, key).map(baseName).includes(pathFor(file)) ? choices : cleared(choices, key);
  return withValues(storing(rest, key, [[pathFor(file), file]]), { [key]: pathFor(file) });
}

/** A font that was asked for keeps its place in the list. */
function withFont(choices: Choices, file: File): Choices {
  const listed = asList(choices.spec.values[FONTS]);
  const path = listed.find((known) => baseName(known) === pathFor(file)) ?? pathFor(file);
  return withValues(storing(choices, FONTS, [[path, file]]), { [FONTS]: [...new Set([...listed, path])] });
}

function withTemplate(choices: Choices, file: File): Choices {
  const folder = asList(choices.spec.values[TEMPLATES])[0] ?? TEMPLATES_PATH;
  return withValues(storing(choices, TEMPLATES, [[`${folder}/${pathFor(file)}`, file]]), { [TEMPLATES]: folder });
}

export function withFile(choices: Choices, key: string, file: File): Choices {
  if (key === FONTS) return withFont(choices, file);
  return key === TEMPLATES ? withTemplate(choices, file) : withOnly(choices, key, file);
}

export function withFiles(choices: Choices, key: string, files: File[]): Choices {
  return files.reduce((rest, file) => withFile(rest, key, file), choices);
}

export function withPastedNames(choices: Choices, text: string): Choices {
  if (text.trim() === "") return { ...cleared(choices, ROSTER), pasted: text };
  // The chosen columns hold for as long as the list starts in the same way.
  const firstLine = (list: string | null) => list?.trimStart().split("\n", 1)[0];
  const rest = firstLine(choices.pasted) === firstLine(text) ? choices : cleared(choices, ROSTER);
  return {
    ...withValues(storing(rest, ROSTER, [[PASTED_PATH, new Blob([text])]]), { [ROSTER]: PASTED_PATH }),
    pasted: text,
  };
}

/** The setting that a file is meant for, when it is dropped on no field. The library judges its content. */
export function settingFor(file: File): string {
  if (file.type.startsWith("image/") || /\.(heic|heif|webp)$/i.test(file.name)) return PICTURE;
  if (/\.(ttf|otf|ttc|woff2?)$/i.test(file.name)) return FONTS;
  return /\.(ftl|xml)$/i.test(file.name) ? TEMPLATES : ROSTER;
}
