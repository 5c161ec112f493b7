import { BLANK, type Size } from "./board.js";

/**
 * A move is the blank's direction, as an index into this string. The letters are in dictionary order,
 * so a search that tries 0 to 3 meets solutions in that order.
 */
export const MOVE_LETTERS = "DLRU";
export const MOVE_COUNT = 4;
export const [DOWN, LEFT, RIGHT, UP] = [0, 1, 2, 3];

export type Moves = readonly number[] | Uint8Array;

export const OFF_BOARD = -1;

export function opposite(move: number): number {
  return 3 - move;
}

/** The cell that each move leads to, at `cell * 4 + move`. */
export function neighbourTable({ width, height }: Size): Int32Array {
  const cells = width * height;
  const table = new Int32Array(cells * MOVE_COUNT);
  for (let cell = 0; cell < cells; cell++) {
    const column = cell % width;
    table[cell * 4 + DOWN] = cell + width < cells ? cell + width : OFF_BOARD;
    table[cell * 4 + LEFT] = column > 0 ? cell - 1 : OFF_BOARD;
    table[cell * 4 + RIGHT] = column < width - 1 ? cell + 1 : OFF_BOARD;
    table[cell * 4 + UP] = cell >= width ? cell - width : OFF_BOARD;
  }
  return table;
}

/** The length where a run of tiles pushed the same way counts as one move. */
export function multiTileLength(moves: Moves): number {
  let runs = 0;
  for (let index = 0; index < moves.length; index++) if (moves[index] !== moves[index - 1]) runs++;
  return runs;
}

/** Slides the tile at `from` into the blank at `to`. */
export function slide(tiles: Uint16Array, from: number, to: number): void {
  tiles[to] = tiles[from];
  tiles[from] = BLANK;
}
