import { BLANK, type Tiles } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Heuristic } from "./heuristic.js";

/** Each tile that is not at home must move at least once. The blank is not a tile: counting it overestimates. */
export class Misplaced implements Heuristic {
  readonly admissible = true;

  constructor(private readonly puzzle: Puzzle) {}

  estimate(tiles: Tiles): number {
    let count = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] !== BLANK && this.puzzle.home[tiles[cell]] !== cell) count++;
    }
    return count;
  }

  change(tiles: Tiles, from: number, to: number): number {
    const home = this.puzzle.home[tiles[from]];
    return Number(home === from) - Number(home === to);
  }
}
