/** What passes between the page and its engine. `web/engine` writes and reads these shapes. */

/** Files are read up to this size. It is over the library's limits, so a cut file is always refused. */
export const MOST_FILE_BYTES = 128_000_000;

/** A worker is given bytes, as in WebKit one that a local file started cannot read a `Blob`. */
export type Bytes = Uint8Array<ArrayBuffer>;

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
  files: ReadonlyMap<string, Bytes>;
}

export type Accepts =
  | { kind: "switch" | "text" | "column" | "columns" | "names" | "file" | "files" | "folder" }
  | { kind: "choice" | "choices" | "language"; words: string[] }
  | { kind: "number"; least: number; most: number };

export interface Setting {
  key: string;
  accepts: Accepts;
  usual: string | null;
  section: string;
  usedBy: Job[];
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
  kind: "missing-file" | "missing-glyph" | "too-large" | "adjusted" | "assumed" | "unused" | "bug" | "other";
  /** A setting's key, or such as `groups.owls` and `puzzle.0.shifts`. */
  field: string | null;
  file: { name: string; line: number | null } | null;
  message: (string | Mention)[];
  hint: (string | Mention)[];
}

/** A row of a class list that has a fault. */
export interface RefusedRow {
  row: number;
  name: string;
  group: string | null;
  level: string | null;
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
  pupilCount: number;
  refused: RefusedRow[];
  groups: string[];
  passedOver: PassedRow[];
  /** One for each refused row, unless the whole list is in doubt. */
  faults: Problem[];
  notes: Problem[];
}

export const DOCUMENTS = ["worksheets", "kit", "booklet", "slides"] as const;
export type DocumentName = (typeof DOCUMENTS)[number];
type Job = DocumentName | "starter-key" | "report";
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
  /** The settings that could act on these pages, some with the value that they had. */
  usable: Partial<Record<string, string | null>>;
  /** The class file as it has to be once these pages are handed over, if they change it. */
  classUpdate: string | null;
}

export interface CheckReport {
  isSolved: boolean;
  verdict: string[];
  /** The next move alone. */
  hint: string;
  starter: string;
  steps: string[];
  /** The pupil's, in English. */
  moves: string[];
  /** Every move of the grid, as the pupil's page writes it. */
  rowMoves: string[];
  columnMoves: string[];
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

/** What a worker does. The calls below `begin` are about a run's order, and those below `make` about its pages. */
export interface Calls {
  load: (module: WebAssembly.Module) => Promise<void>;
  /** `language` is that of the messages. */
  begin: (order: Order, language: string) => void;
  check: (which: string | null, name: string, log: Bytes, widthMm: number) => CheckReport;
  reportCsv: () => string | undefined;
  board: (board: string, moves: string) => Figure;
  make: (job: Job) => Summary;
  page: (file: Audience, index: number) => string;
  pdf: (file: Audience) => Bytes;
  crop: () => string | undefined;
  record: (player: string | null, key: string | null) => string;
  end: () => void;
}

export interface Request {
  run: number;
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
  | { kind: "done"; result: unknown }
  | { kind: "refused"; problem: Problem }
  | { kind: "broke" };
