/** What passes between the page and its engine. `web/engine` writes and reads these shapes. */

/** Files are read up to this size. It is over the library's limits, so a cut file is always refused. */
export const MOST_FILE_BYTES = 128_000_000;

/** A setting's value as it was typed, or a list of them. */
export type Value = string | Value[];

/** The content of a spec. A setting that is left out has its default. */
export interface SpecData {
  values: Partial<Record<string, Value>>;
  groups: [name: string, moves: Value][];
  puzzles: Partial<Record<string, Value>>[];
  /** A course: the settings of each round, which win over the others. */
  weeks?: SpecData[];
}

/** A spec and the files that it names, by path. */
export interface Order {
  spec: SpecData;
  files: ReadonlyMap<string, Blob>;
}

export type Accepts =
  | { kind: "switch" | "text" | "column" | "columns" | "names" | "file" | "files" | "folder" }
  | { kind: "choice" | "choices" | "language"; words: string[] }
  | { kind: "number"; least: number; most: number };

export interface Setting {
  key: string;
  accepts: Accepts;
  usual: string | null;
  help: string;
}

export interface Declarations {
  settings: Setting[];
  seeds: { least: number; count: number };
  templates: string[];
}

/** A setting within a message, perhaps with the value that the message advises. */
export interface Mention {
  key: string;
  value: string | null;
}

/** An error, or a note, which has no hint. */
export interface Problem {
  kind: "missing-file" | "missing-glyph" | "assumed" | "unused" | "other";
  /** A setting's key, or such as `groups.owls` and `puzzle.0.shifts`. */
  field: string | null;
  file: { name: string; line: number | null } | null;
  message: (string | Mention)[];
  hint: (string | Mention)[];
}

export interface Pupil {
  row: number;
  name: string;
  group: string | null;
  moves: string | null;
  surname: string | null;
  language: string | null;
  hasLargePrint: boolean;
}

export interface Column {
  number: number;
  heading: string | null;
  examples: string[];
}

export interface PassedRow {
  row: number;
  text: string;
  reason: string;
}

export interface Reading {
  columns: Column[];
  nameColumns: number[];
  groupColumn: number | null;
  pupils: Pupil[];
  refused: Pupil[];
  groups: { name: string; moves: string | null }[];
  passedOver: PassedRow[];
  faults: Problem[];
}

export type Job = "worksheets" | "kit" | "booklet" | "slides" | "starter-key";
export type Audience = "player" | "key";

export interface Page {
  widthMm: number;
  heightMm: number;
  bookmark: string | null;
  isKey: boolean;
  showsPicture: boolean;
}

export interface Puzzle {
  number: number;
  sheet: number;
  mark: string;
  name: string | null;
  starter: string[][];
  task: string;
  /** Its key gives the method's route. */
  hasMethod: boolean;
}

export interface Summary {
  title: string;
  target: string;
  player: Page[] | null;
  key: Page[] | null;
  puzzles: Puzzle[];
  notes: Problem[];
}

export interface CheckReport {
  isSolved: boolean;
  verdict: string[];
  /** The next move alone. */
  hint: string;
  starter: string;
  steps: string[];
  /** SVG, as are the results of `page` and `crop`. */
  picture: string;
  notes: Problem[];
}

export interface Figure {
  svg: string;
  description: string;
  widthMm: number;
  heightMm: number;
}

/** What a worker does. The calls below `begin` are about its order, and those below `make` about its pages. */
export interface Calls {
  load: (module: WebAssembly.Module) => Promise<void>;
  declarations: () => Declarations;
  typeface: (isBold: boolean) => Uint8Array<ArrayBuffer>;
  template: (name: string) => string;
  openSpec: (file: File) => Promise<SpecData>;
  begin: (order: Order) => Promise<void>;
  toml: () => string;
  roster: (path: string) => Reading;
  check: (name: string, log: Blob, widthMm: number) => Promise<CheckReport>;
  board: (board: string, moves: string) => Figure;
  make: (job: Job) => Summary;
  page: (file: Audience, index: number) => string;
  pdf: (file: Audience) => Blob;
  crop: () => string | undefined;
  record: (player: string | null, key: string | null) => string;
}

export interface Request {
  name: keyof Calls;
  inputs: unknown[];
}

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export type Reply =
  | { kind: "heard" }
  | { kind: "progress"; progress: Progress }
  | { kind: "done"; result: unknown; memoryBytes: number }
  | { kind: "refused"; problem: Problem }
  | { kind: "broke" };
