import type { Board, Size } from "../puzzle/board.js";
import type { LineSource } from "./line-source.js";

const NEWLINE = 10;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/**
 * Reads a line that is nothing but a sound board of up to 25 cells, "283104765" or "2 8 3 1 0 4 7 6 5",
 * when the next line plainly starts another. The general reader gives the same board, fifty times more
 * slowly, which is most of the time that a large batch takes. Anything else is left to it.
 */
export function readPlainLine(source: LineSource, size: Size | undefined): Board | undefined {
  const { text } = source;
  const start = source.position;
  const end = text.indexOf("\n", start);
  if (end < 0 || end - start > 100) return undefined;

  const compact = end - start <= 10 && isDigit(text.charCodeAt(start + 1));
  const tiles: number[] = compact ? new Array(end - start) : [];
  let present = 0;
  let cells = 0;
  for (let at = start; at < end; at++) {
    let tile = text.charCodeAt(at) - ZERO;
    if (tile < 0 || tile > 9) return undefined;
    if (!compact) {
      if (isDigit(text.charCodeAt(at + 1))) tile = tile * 10 + text.charCodeAt(++at) - ZERO;
      const separator = text.charCodeAt(++at);
      if (tile > 24 || (separator !== SPACE && separator !== COMMA && separator !== NEWLINE)) return undefined;
    }
    tiles[cells++] = tile;
    present |= 1 << tile;
  }
  if (cells > 25 || present !== (1 << cells) - 1) return undefined;

  const width = size ? size.width : Math.sqrt(cells) | 0;
  const height = size ? size.height : width;
  if (width < 2 || width * height !== cells) return undefined;
  if (end + 1 < text.length && !repeatsTiles(text, end + 1, cells, compact)) return undefined;
  source.position = end + 1;
  source.number++;
  return { width, height, tiles };
}

/** Whether a line starts with tiles that the board before it has, so that it is not that board's next row. */
function repeatsTiles(text: string, start: number, cells: number, compact: boolean): boolean {
  let at = start;
  while (text.charCodeAt(at) === NEWLINE) at++;
  for (let count = 0; count * 2 <= cells; count++) {
    if (!isDigit(text.charCodeAt(at))) return false;
    let tile = text.charCodeAt(at++) - ZERO;
    if (!compact && isDigit(text.charCodeAt(at))) tile = tile * 10 + text.charCodeAt(at++) - ZERO;
    if (tile >= cells || (!compact && isDigit(text.charCodeAt(at++)))) return false;
  }
  return true;
}
