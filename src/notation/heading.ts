import { MAX_SIDE, type Size } from "../puzzle/board.js";
import { likeness, numberIn } from "./interpret.js";
import type { Line } from "./line.js";
import { STYLES, words } from "./styles.js";

// Lines that hold numbers and are not part of a board: titles, column headers, sizes and counts.
// These tests apply only to a line that starts no sound board.

function smallNumbers(body: string): number[] | undefined {
  const numbers = words(body).map(numberIn);
  return numbers.every((number) => number >= 0 && number <= MAX_SIDE) ? numbers : undefined;
}

function resemblesBoard(body: string): boolean {
  if ((smallNumbers(body)?.length ?? 0) >= 4 || /[[{]\s*\d.*,/.test(body)) return true;
  return STYLES.some((style) => {
    const cells = style.cut(body).flat();
    return cells.length >= 6 && likeness(cells) >= cells.length - 4;
  });
}

export function isTitle(line: Line, next: Line | undefined): boolean {
  const cells = words(line.body);
  if (resemblesBoard(line.body)) return false;
  if (!line.worded) return cells.every((cell) => /^\p{L}/u.test(cell)) && (cells.length > 1 || !/\d/.test(line.body));
  const resemblesRow = cells.length > 1 && smallNumbers(line.body) && cells.length === words(next?.body ?? "").length;
  return !resemblesRow;
}

/** The sizes that a line such as "3", "3 4" or "3x4" could be announcing. */
export function announcedSizes(line: Line): Size[] {
  if (line.size && words(line.body.replace(/\s*[x×*]\s*/i, "x")).length === 1) return [line.size];
  const sides = smallNumbers(line.body) ?? [];
  if (sides.length === 0 || sides.length > 2 || sides.some((side) => side < 2)) return [];
  const [a, b = a] = sides;
  const size = { width: b, height: a };
  return a === b ? [size] : [size, { width: a, height: b }];
}
