import type { Size } from "../puzzle/board.js";
import { GOAL_NAMES, type GoalName } from "../puzzle/goal.js";

// The first step of reading: what one line of text is, once comments, labels and decoration are gone.

export interface Line {
  /** Counted from 1. */
  number: number;
  /** `data` may hold cells. A `gap` is empty, a rule or a title. */
  kind: "data" | "gap" | "overlong";
  /** The cells and their separators, in their original columns where possible. */
  body: string;
  /** Words stood before the body, so it may be the rest of a title: "Puzzle 12". */
  worded: boolean;
  /** From "3x3" at the start of the line. */
  size?: Size;
  /** The board that starts here, or next, is the goal of the one before. */
  marksGoal: boolean;
  /** From "-> spiral" or "goal: spiral". */
  goalName?: GoalName;
}

const BLANK_WORDS = /^(?:null|none|nil|nan|undefined|blank|empty|space|gap|hole|xx|空格?)$/i;
export const ARROW = /-{1,3}>|=>|→/;

const GOAL_LABEL =
  /^\W{0,9}(?:\p{L}{1,9} )?(?:goal|target|final|end|目标)(?: ?(?:state|board|position|状态))?[\W\d]{0,20}(?:$|standard|blank|spiral)/iu;
const SIZE_PREFIX = /^\s*(?:size\W{0,3})?(\d{1,3}) ?[x×*] ?(\d{1,3})\s*(:|[,;\s]*$|(?=\s\S+\s\S+\s\S+\s\S))/i;
const FIRST_TOKEN = /[\p{L}\p{N}]+/u;
/** Two letters or more, or one of a script that writes a word with one. */
const WORD = /^(?:\p{L}{2}|\p{Lo})/u;

export function goalNamed(text: string): GoalName | undefined {
  const name = text.trim().toLowerCase().replace(/[ _]/g, "-");
  return GOAL_NAMES.find((known) => known === name);
}

function isWord(token: string): boolean {
  return WORD.test(token) && !BLANK_WORDS.test(token) && token.replace(/\D/g, "").length * 2 < token.length;
}

/** Sixteen cells in hexadecimal can start with letters, and one row of them can be all letters. */
function couldBeHex(token: string): boolean {
  return /^[\da-fx]{3,16}$/i.test(token);
}

function stripComment(text: string): string {
  const start = text.search(/(?:^["']?|[\s,;])#|\/\/|\/\*(?!\d)|^\s*(?:%|```)/);
  return start < 0 ? text : text.slice(0, start);
}

/** Splits "int board[3][3] = {…}" or "Puzzle 2 8 3…" into the words and what follows them. */
function splitLabel(text: string): [label: string, body: string] {
  const numbered = /^\s*\d{1,6}(?:[.)]\s|:)/.exec(text);
  if (numbered && /\S/.test(text.slice(numbered[0].length))) return ["", text.slice(numbered[0].length)];
  const end = Math.max(text.lastIndexOf("="), text.lastIndexOf(":"));
  let cut = end >= 0 && /\p{L}/u.test(text.slice(0, end)) ? end + 1 : 0;
  for (const match of text.slice(cut).matchAll(/[\p{L}\p{N}]+/gu)) {
    const [token] = match;
    if (!isWord(token) || couldBeHex(token)) break;
    cut = text.indexOf(token, cut) + token.length;
  }
  return [text.slice(0, cut), text.slice(cut)];
}

/** A title has as many words as numbers. A mistyped board has a few stray letters among many numbers. */
function isTitle(body: string): boolean {
  const tokens = body.match(/\p{L}+|\p{N}+/gu) ?? [];
  const words = tokens.filter((token) => isWord(token) && !couldBeHex(token)).length;
  const numbers = tokens.filter((token) => /\d/.test(token));
  if (words === 0) return numbers.length === 0 && !tokens.every((token) => token.length === 1 || couldBeHex(token));
  return words * 2 >= numbers.length && numbers.every((number) => number.length < 6);
}

export function classifyLine(raw: string, number: number): Line {
  let text = stripComment(raw.normalize("NFKC"))
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[│┃║¦]/g, "|")
    .replace(/[‐-―−]/g, "-")
    .replace(/[“”‘’`]/g, '"')
    .replace(/、/g, ",");
  const arrowFirst = text.trimStart().search(ARROW) === 0;
  if (arrowFirst) text = text.replace(ARROW, "").trimStart();

  const prefix = SIZE_PREFIX.exec(text);
  // "1x4" with nothing after it may as well be a row whose blank is x; the reader tries both.
  const size = prefix ? { width: Number(prefix[1]), height: Number(prefix[2]) } : undefined;
  if (prefix && (prefix[3] === ":" || FIRST_TOKEN.test(text.slice(prefix[0].length)))) {
    text = text.slice(prefix[0].length);
  }

  const [label, body] = splitLabel(text);
  const kind = FIRST_TOKEN.test(body) && !isTitle(body) ? "data" : "gap";
  const words = (kind === "gap" ? text : label).replace(/_/g, " ");
  // "Start and goal" names both, and "The end" closes a file: neither marks anything.
  const marksGoal = arrowFirst || (GOAL_LABEL.test(words) && !/start|initial|^\W*(?:the )?end\W*$/i.test(words));
  const goalName = marksGoal ? goalNamed(text.slice(text.search(/[:=]/) + 1)) : undefined;
  return { number, kind, body, worded: label !== "", size, marksGoal, goalName };
}
