import { type ErrorDetails, formatMoves, type MetricName } from "slidewise";
import { type Fault, PageError } from "../fault.js";
import { type Lesson, readLesson } from "../learn/lesson.js";
import { checked, readBoard, readGoal, type Subject, subjectText } from "./subject.js";

// docs/web.md gives the format. Links that were shared must open in every later release.

export const TABS = ["setup", "solve", "play", "learn"] as const;
/** Those with no tab are parts of Set up. */
const VIEWS = [...TABS, "goal", "tap", "picture"] as const;
export type View = (typeof VIEWS)[number];

const METRICS = ["single-tile", "multi-tile"] as const;

export interface Place extends Subject {
  view: View;
  metric: MetricName;
  lesson: Lesson;
}

/** The part of a person's work that a link carries. */
export interface Shown {
  /** The blank's letters: the solution shown, or the moves played. */
  moves: string;
  /** How far the solution, or the Learn view's search, has been followed. */
  step: number;
}

const VERSION = "1";
/** Play stops here too, so the page never writes a link that it would refuse. */
export const MAX_MOVES = 200_000;
const MAX_ADDRESS_LENGTH = MAX_MOVES + 50_000;

export const FIRST_PLACE: Place = {
  view: "setup",
  board: { width: 3, height: 3, tiles: [1, 8, 2, 0, 4, 3, 7, 6, 5] },
  goal: "standard",
  metric: "single-tile",
  lesson: {},
};

function refuse(kind: Fault["kind"], details?: ErrorDetails): never {
  throw new PageError(kind, details);
}

/** A board needs its goal if it has like tiles, and a flat goal needs its board's size. */
function readSubject(boardText: string, goalText: string): Subject {
  const likeGoal = goalText.includes("/") ? readGoal(goalText) : undefined;
  const { board, goal } = readBoard(boardText, likeGoal);
  return checked({ board, goal: goal ?? readGoal(goalText, board) });
}

function readMoves({ board, goal }: Subject, text: string): string {
  // A run such as U99999999 is refused before it is written out.
  const isLong = [...text.matchAll(/[a-z](\d+)/gi)].reduce((sum, [, run]) => sum + Number(run), 0) > MAX_MOVES;
  const moves = isLong ? undefined : formatMoves(board, text, { goal });
  return moves !== undefined && moves.length <= MAX_MOVES ? moves : refuse("too-many-moves");
}

/** Throws for a malformed address. */
export function readAddress(hash: string): { place: Place; shown?: Shown } {
  if (hash.length <= 1) return { place: FIRST_PLACE };
  if (hash.length > MAX_ADDRESS_LENGTH) refuse("text-too-long");
  const fields = new URLSearchParams(hash.slice(1));
  const field = (name: string, usual: string): string => fields.get(name) ?? usual;
  const [version, view, metric] = [field("v", VERSION), field("view", "setup"), field("metric", METRICS[0])];
  const step = field("step", "0");
  if (version !== VERSION) refuse("later-version", { text: version });
  const subject = readSubject(fields.get("board") ?? refuse("no-board", { text: hash }), field("goal", "standard"));
  return {
    place: {
      ...subject,
      view: VIEWS.find((each) => each === view) ?? refuse("unknown-view", { text: view }),
      metric: METRICS.find((each) => each === metric) ?? refuse("unknown-setting", { text: `metric=${metric}` }),
      lesson: readLesson(fields),
    },
    shown: {
      moves: readMoves(subject, field("moves", "")),
      step: /^\d{1,9}$/.test(step) ? Number(step) : refuse("unknown-setting", { text: `step=${step}` }),
    },
  };
}

export function writeAddress(place: Place, { moves, step }: Shown): string {
  const metric = place.metric !== METRICS[0] && place.metric;
  const optional = Object.entries({ metric, moves, ...place.lesson, step }).filter(([, value]) => value);
  return `#v=${VERSION}&view=${place.view}&${subjectText(place)}${optional.map(([name, value]) => `&${name}=${value}`).join("")}`;
}
