import type { Size } from "../puzzle/board.js";
import type { Seams } from "./seams.js";

/** For each cell of the finished picture, the piece that lies there. A piece is named by its cell on the board. */
export type Arrangement = Uint8Array;

/** All that speaks for or against an arrangement. */
export interface Evidence extends Seams {
  readonly size: Size;
  readonly blank: number;
  /** The cost of a piece (the first index) in a cell, by the reference. */
  readonly places: readonly Float64Array[];
}

export function costOf({ size: { width }, across, down, places }: Evidence, pieces: Arrangement): number {
  let cost = 0;
  for (let cell = 0; cell < pieces.length; cell++) {
    const piece = pieces[cell];
    cost += places[piece][cell];
    if (cell % width > 0) cost += across[pieces[cell - 1]][piece];
    if (cell >= width) cost += down[pieces[cell - width]][piece];
  }
  return cost;
}

export function swapped(pieces: Arrangement, first: number, second: number): Arrangement {
  const result = pieces.slice();
  result[first] = pieces[second];
  result[second] = pieces[first];
  return result;
}

/** Top left, top right, bottom left, bottom right. */
export function cornerCells({ width, height }: Size): number[] {
  return [0, width - 1, width * (height - 1), width * height - 1];
}
