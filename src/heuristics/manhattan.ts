import { BLANK, type Tiles } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Heuristic } from "./heuristic.js";

/** A move takes one tile one cell, so the tiles' distances from home add up to a lower bound. */
export class Manhattan implements Heuristic {
  readonly admissible = true;

  constructor(private readonly puzzle: Puzzle) {}

  estimate(tiles: Tiles): number {
    let sum = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] !== BLANK) sum += this.puzzle.distance(cell, this.puzzle.home[tiles[cell]]);
    }
    return sum;
  }

  change(tiles: Tiles, from: number, to: number): number {
    const home = this.puzzle.home[tiles[from]];
    return this.puzzle.distance(to, home) - this.puzzle.distance(from, home);
  }
}
