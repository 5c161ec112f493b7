import { type Board, MAX_SIDE, type Size } from "../puzzle/board.js";
import { type Fault, interpret, likeness, numberIn } from "./interpret.js";
import type { LineSource } from "./line-source.js";
import { type Cut, fillAlignedGap, STYLES, type Style, trimPadding, WORDS } from "./styles.js";

// Decides which lines belong to one board. The rows of a board share no tile, while two boards share
// nearly all, so a board goes on for as long as its lines bring new tiles.

interface Draft {
  rows: Cut;
  /** For each row, its line's offset in the source. */
  offsets: number[];
}

export interface Reading {
  /** One board, or several from one line, or why there is none. */
  outcome: Board[] | Fault;
  /** How many lines it takes up. */
  length: number;
  /** The line to name in a message. */
  line: number;
}

const MAX_ROWS = 4 * MAX_SIDE;

function isWhole(cells: readonly string[]): boolean {
  return cells.length >= 4 && likeness(cells) >= cells.length - 2;
}

function countRepeats(cells: readonly string[], seen: ReadonlySet<string>): number {
  const filled = cells.filter(Boolean);
  return filled.length - new Set(filled.filter((cell) => !seen.has(cell))).size;
}

function continues(rows: Cut, seen: ReadonlySet<string>, row: string[], strict: boolean): boolean {
  if (rows.length === 1 && isWhole(rows[0])) {
    // "1 2 3 0" is a board, unless what follows is plainly the next row of a larger one.
    const numbers = row.filter((cell) => !Number.isNaN(numberIn(cell)) || /^[a-f]$/i.test(cell));
    if (Math.abs(row.length - rows[0].length) > 1 || numbers.length * 2 < row.length) return false;
  }
  const repeats = countRepeats(row, seen);
  if (repeats === 0) return true;
  return !strict && repeats * 2 <= row.filter(Boolean).length && !isWhole(row);
}

/** The longest run of lines that could be one board and, where it crosses a gap, the run up to the gap. */
function drafts(source: LineSource, start: number, style: Style): Draft[] {
  const rows = style.cut(source.peek(start)?.body ?? "");
  const offsets = rows.map(() => start);
  if (rows.length > 1) return [{ rows, offsets }];

  const seen = new Set(rows[0]);
  let beforeGap: Draft | undefined;
  let doubleSpaced = false;
  for (let offset = start + 1; rows.length < MAX_ROWS; offset++) {
    const line = source.peek(offset);
    if (!line || line.marksGoal || line.kind === "overlong" || (line.size && line.kind === "gap")) break;
    if (line.kind === "gap") continue;
    const cut = style.cut(line.body);
    const afterGap: boolean = offset > offsets[rows.length - 1] + 1;
    // Words before a lone number make a title, not a row.
    if (cut.length > 1 || (line.worded && WORDS.cut(line.body)[0].length < 2)) break;
    if (!continues(rows, seen, cut[0], afterGap && !doubleSpaced && !hasSameFrame(source, start, line.body))) break;
    doubleSpaced ||= afterGap && rows.length === 1;
    if (afterGap && !doubleSpaced) beforeGap ??= { rows: [...rows], offsets: [...offsets] };
    rows.push(cut[0]);
    offsets.push(offset);
    for (const cell of cut[0]) seen.add(cell);
  }
  return beforeGap ? [{ rows, offsets }, beforeGap] : [{ rows, offsets }];
}

/** In a drawn box, the gap between rows is only a rule. */
function hasSameFrame(source: LineSource, start: number, body: string): boolean {
  return body.includes("|") && source.peek(start)?.body.includes("|") === true;
}

/** A line such as "[[…],[…]]" may hold a list of boards. It counts only if every one of them is sound. */
function severalBoards(rows: Cut, size?: Size): Board[] | undefined {
  const repeat = rows.findIndex((row, index) => index > 0 && row.some((cell) => rows[0].includes(cell)));
  if (repeat < 0 || repeat > MAX_SIDE) return undefined;
  const boards: Board[] = [];
  for (let start = 0; start < rows.length; ) {
    const seen = new Set<string>();
    let end = start;
    for (; end < rows.length && countRepeats(rows[end], seen) === 0; end++)
      for (const cell of rows[end]) seen.add(cell);
    const board = end > start && interpret(rows.slice(start, end), size);
    if (!board || "error" in board || (boards.length > 0 && board.tiles.length !== boards[0].tiles.length))
      return undefined;
    boards.push(board);
    start = end;
  }
  return boards;
}

function interpretDraft(source: LineSource, { rows, offsets }: Draft, style: Style, size?: Size): Board[] | Fault {
  const board = interpret(style.padded ? trimPadding(rows) : rows, size);
  if ("tiles" in board) return [board];
  const body = source.peek(offsets[0])?.body ?? "";
  if (offsets[0] === offsets.at(-1)) return (/[\])}]/.test(body) && severalBoards(rows, size)) || board;
  const filled = style === WORDS && fillAlignedGap(offsets.map((offset) => source.peek(offset)?.body ?? ""));
  const repaired = filled && interpret(filled, size);
  return repaired && "tiles" in repaired ? [repaired] : board;
}

/** Reads the board that starts at a line. If no style gives one, the style that came nearest says why. */
export function gather(source: LineSource, start: number, size?: Size): Reading {
  const first = source.peek(start);
  const line = first?.number ?? source.number;
  const error = first?.kind === "overlong" ? "the line is too long to be a board" : "this is not a board";
  let nearest: Reading = { outcome: { code: "invalid-board", error }, length: 1, line };
  let nearestLikeness = -Infinity;
  for (const style of STYLES) {
    if (first?.kind !== "data" || !style.opens(first.body)) continue;
    const candidates = drafts(source, start, style);
    for (const draft of candidates) {
      const outcome = interpretDraft(source, draft, style, size);
      const length = draft.offsets[draft.offsets.length - 1] - start + 1;
      if (Array.isArray(outcome)) return { outcome, length, line };
      const score = likeness((style.padded ? trimPadding(draft.rows) : draft.rows).flat());
      if (draft !== candidates.at(-1) || score <= nearestLikeness) continue;
      nearestLikeness = score;
      nearest = { outcome, length, line: source.peek(draft.offsets[outcome.row ?? 0])?.number ?? line };
    }
  }
  return nearest;
}
