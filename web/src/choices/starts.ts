/** The starting points: a job, and a few settings that suit it. */

import type { Job } from "../engine/protocol";
import { type Choices, withSpec } from "./choices";
import { EXAMPLE_PICTURE, PICTURE, withFile, withoutFile } from "./files";

export interface Start {
  id: string;
  name: string;
  about: string;
  job: Job;
  /** Settings that it always sets. */
  values: Record<string, string>;
  /** Settings that it sets unless the user has. */
  suggests?: Record<string, string>;
  hasPicture?: true;
  /** The form shows the target field first. */
  hasWords?: true;
}

const WORKSHEETS: Start = {
  id: "worksheets",
  name: "Worksheets",
  about: "A different puzzle for each pupil, and a move log.",
  job: "worksheets",
  values: {},
};

/** Links and stored settings give these ids, so none may change. A job's name is the id of its plain start. */
export const STARTS: Start[] = [
  WORKSHEETS,
  {
    id: "slips",
    name: "Small slips",
    about: "Several puzzles to a page, to cut apart. It saves paper.",
    job: "worksheets",
    values: { "print.per-page": "4" },
  },
  {
    id: "ladder",
    name: "Ladders",
    about: "Several puzzles on each pupil’s sheet, easiest first, so that nobody runs out.",
    job: "worksheets",
    values: { "scramble.ladder": "true" },
    suggests: { "scramble.moves": "1,2,3,4", "key.style": "index" },
  },
  {
    id: "booklet",
    name: "Booklet",
    about: "Graded puzzles with the answers at the back, to fold and staple.",
    job: "booklet",
    values: {},
    suggests: { "scramble.moves": "2,3,4,5,6" },
  },
  {
    id: "kit",
    name: "Table kit",
    about: "Rules, a mat, cards to cut out and a few puzzles.",
    job: "kit",
    values: {},
  },
  {
    id: "equipment",
    name: "Class equipment",
    about: "A mat and a lettered set of small cards for every table.",
    job: "kit",
    values: {},
    suggests: { "print.sets": "14", "print.card": "3cm", "print.parts": "mat, cards" },
  },
  {
    id: "slides",
    name: "Slides",
    about: "To project: the rule, then puzzles with their solutions, one move at a time.",
    job: "slides",
    values: {},
    suggests: { "scramble.moves": "1,2,3", "scramble.count": "1" },
  },
  {
    id: "picture",
    name: "Picture puzzle",
    about: "A kit whose cards make a picture, or your photo.",
    job: "kit",
    values: {},
    suggests: { columns: "4" },
    hasPicture: true,
  },
  {
    id: "large",
    name: "Large print",
    about: "A gentler kit with large type and large cards.",
    job: "kit",
    values: { "print.large": "true" },
    suggests: { "print.card": "8cm", "log.style": "grids", "scramble.moves": "3" },
  },
  {
    id: "early-years",
    name: "Early years",
    about: "Shapes to sort into rows, on pages with almost no words.",
    job: "kit",
    values: { "print.simple": "true" },
    suggests: { labels: "shapes", "scramble.moves": "1,2", "scramble.count": "2" },
  },
  {
    id: "words",
    name: "Word puzzle",
    about: "Worksheets whose letters slide back into your own words.",
    job: "worksheets",
    values: {},
    suggests: { target: "BOOK / MOON / TREE", "scramble.moves": "3", "log.style": "moves" },
    hasWords: true,
  },
  {
    id: "circle",
    name: "Maths circle",
    about: "A kit with a lesson on which boards can be solved.",
    job: "kit",
    values: { lesson: "l-cycle" },
    suggests: { columns: "4" },
  },
];

export const FIRST_START = WORKSHEETS.id;

export function startOf(choices: Choices): Start {
  return STARTS.find((start) => start.id === choices.start) ?? WORKSHEETS;
}

export function hasExamplePicture(choices: Choices): boolean {
  return choices.files.get(EXAMPLE_PICTURE.name) === EXAMPLE_PICTURE;
}

/** Switches starting point. The last one's settings are removed, unless the user has changed them. */
export function withStart(choices: Choices, start: Start): Choices {
  const last = startOf(choices);
  const wasSet = { ...last.suggests, ...last.values };
  const own = Object.fromEntries(Object.entries(choices.spec.values).filter(([key, value]) => wasSet[key] !== value));
  let next = withSpec({ ...choices, start: start.id }, { values: { ...start.suggests, ...own, ...start.values } });
  if (hasExamplePicture(next)) next = withoutFile(next, PICTURE, EXAMPLE_PICTURE.name);
  return start.hasPicture && !next.spec.values[PICTURE] ? withFile(next, PICTURE, EXAMPLE_PICTURE) : next;
}
