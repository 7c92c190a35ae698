/** What the form calls each setting. A label is a noun, as the library's messages use it within a sentence. */

export interface Wording {
  label: string;
  hint?: string;
  /** Shown in an empty field that has no default to show. */
  example?: string;
  /** The names of a setting's choices. One that is left out is shown as the library spells it. */
  words?: Record<string, string>;
}

const A_BOARD = "Rows from the top, as in 7,1,2 / 3,5,6 / 4,8,9.";

const WORDING: Partial<Record<string, Wording>> = {
  format: { label: "Settings version", hint: "The version of a saved settings file. Leave it as it is." },
  title: { label: "Title" },
  language: {
    label: "Language",
    words: { en: "English", es: "Español", fr: "Français", de: "Deutsch", pt: "Português", ar: "العربية" },
  },
  rows: { label: "Rows" },
  columns: { label: "Columns" },
  labels: { label: "Card labels", words: { numbers: "Numbers", letters: "Letters", shapes: "Shapes, one to a row" } },
  target: {
    label: "Target",
    hint: "The board to reach, as in BOOK / MOON / TREE or 1,2,3 / 2,4,6. Labels may repeat.",
  },
  starter: { label: "Starter", hint: `A kit’s first puzzle. ${A_BOARD}` },
  example: { label: "Worked example", hint: "The moves that the rules show. They end at the target." },
  picture: { label: "Photo", hint: "It is cut across the cards." },
  focus: { label: "Part to keep", hint: "Click it in the photo, or type top, bottom, left, right or centre." },
  lesson: {
    label: "Lesson",
    words: { none: "None", method: "How to solve it", "l-cycle": "The L-cycle, for a maths circle" },
  },
  task: {
    label: "Task",
    words: {
      solve: "Solve the board",
      follow: "Follow the moves",
      name: "Name the moves",
      slip: "Find the slip",
      "top-row": "Make the top row",
    },
  },
  week: { label: "Course" },
  class: { label: "Class file", hint: "One that the command line made. Its weeks can be printed again here." },
  roster: { label: "Class list" },
  "name-columns": { label: "Name columns" },
  "group-column": { label: "Group column" },
  "roster-sheet": { label: "Sheet", hint: "In a workbook with several, its name or its number." },
  encoding: {
    label: "Encoding",
    words: {
      "": "Detect it",
      "windows-1252": "Western European",
      "windows-1250": "Central European",
      "windows-1254": "Turkish",
      "windows-1257": "Baltic",
      "windows-1251": "Cyrillic",
      "windows-1253": "Greek",
      "windows-1255": "Hebrew",
      "windows-1256": "Arabic",
      "windows-1258": "Vietnamese",
      "windows-874": "Thai",
      gbk: "Chinese, simplified",
      big5: "Chinese, traditional",
      shift_jis: "Japanese",
      "euc-kr": "Korean",
      macintosh: "Old Mac",
    },
  },
  "scramble.moves": {
    label: "Moves",
    hint: "2 is gentle and 6 is hard. last-5 mixes only the last five cards. For a mix, type 2,4,6.",
  },
  "scramble.count": { label: "Number of puzzles", hint: "For each number of moves.", example: "Automatic" },
  "scramble.seed": { label: "Seed", hint: "The same number gives the same puzzles again. It is printed on the key." },
  "scramble.ladder": {
    label: "Ladder",
    hint: "Each sheet gets one puzzle for each number under Moves, easiest first.",
  },
  "scramble.round": {
    label: "Week",
    hint: "Keep the seed and the class list, and nobody gets a board from an earlier week.",
  },
  groups: {
    label: "Group levels",
    hint: "The moves for each group: a number, or a ladder such as 1,2,2,3. Only the key shows them.",
  },
  puzzle: { label: "Chosen puzzle" },
  "puzzle.shifts": { label: "Shifts", hint: "The moves that mix up the target, as in R2 left, C3 up." },
  "puzzle.starter": { label: "Starter", hint: `In place of shifts. ${A_BOARD}` },
  "puzzle.solution": { label: "Solution", hint: "Your own route, if you have one. It is checked." },
  "log.style": {
    label: "Move log",
    words: { table: "A table", grids: "A small board for each move", moves: "Moves alone", none: "None" },
  },
  "log.rows": { label: "Log rows", hint: "Left empty, the log grows to hold the longest solution." },
  "print.paper": { label: "Paper", words: { a4: "A4", letter: "Letter", a3: "A3", a5: "A5", legal: "Legal" } },
  "print.large": { label: "Large print" },
  "print.simple": { label: "Simple pages", hint: "Almost no words and no log. The cards are laid on each puzzle." },
  "print.duplex": { label: "Two-sided printing", hint: "Each pupil gets a new leaf, and cut-outs get blank backs." },
  "print.landscape": {
    label: "Landscape",
    hint: "The mat, target and cards lie sideways. Wide grids get larger cards.",
  },
  "print.card": { label: "Card size", hint: "A card’s side, as in 5 cm or 2 in.", example: "The largest that fits" },
  "print.per-page": { label: "Puzzles per page" },
  "print.parts": {
    label: "Parts of a kit",
    words: {
      rules: "Rules",
      mat: "Mat",
      target: "Target sheet",
      cards: "Cards",
      puzzles: "Puzzles",
      lesson: "Lesson pages",
    },
  },
  "print.sets": { label: "Sets", hint: "One for each table. Each card shows the letter of its set." },
  "print.goal": { label: "Goal", hint: "Prints “Can you do it in 4 moves?”, which shows each sheet’s level." },
  "print.only": { label: "Pupils to print", hint: "Their names, with commas between.", example: "Everyone" },
  "print.order": {
    label: "Order of the sheets",
    words: { list: "As in the list", name: "By name", surname: "By surname", group: "By group" },
  },
  "print.stack": { label: "Slips to stack", hint: "Cut the whole pile at once, and the small piles follow in order." },
  "print.flip": { label: "Printer turns a booklet", words: { short: "On the short edge", long: "On the long edge" } },
  subtitle: { label: "Subtitle", example: "School or class" },
  "print.unfolded": { label: "Unfolded booklet", hint: "Its pages in reading order, for a screen or a print shop." },
  "print.fonts": { label: "Fonts", hint: "For names that are not in Latin, Greek, Cyrillic or Arabic letters." },
  "print.templates": { label: "Own wording", hint: "Changed copies of the built-in wording and page layouts." },
  "key.place": { label: "Place of the key", words: { file: "On its own", "last-page": "After the last sheet" } },
  "key.style": { label: "Kind of key", words: { full: "With a picture of each move", index: "A short list" } },
  "key.hints": { label: "Hint slips", hint: "Slips in the key that give the first move away by degrees." },
  "key.method": { label: "Method in the key", hint: "The key and the hints also bring the cards home one at a time." },
};

export function hasWording(key: string): boolean {
  return key in WORDING;
}

/** A setting that is not listed here is named after its key, and has the library's `help` as its hint. */
export function wordingOf(key: string, help?: string): Wording {
  const name = key.replace(/^.*\./, "").replaceAll("-", " ");
  return WORDING[key] ?? { label: name.charAt(0).toUpperCase() + name.slice(1), hint: help && `${help}.` };
}

const NOUNS = {
  note: { one: "note", other: "notes" },
  page: { one: "page", other: "pages" },
  puzzle: { one: "puzzle", other: "puzzles" },
  row: { one: "row", other: "rows" },
  slide: { one: "slide", other: "slides" },
  week: { one: "week", other: "weeks" },
};

/** "1 page", "1,200 pages". */
export function counted(count: number, noun: keyof typeof NOUNS): string {
  return `${count.toLocaleString("en")} ${NOUNS[noun][count === 1 ? "one" : "other"]}`;
}
