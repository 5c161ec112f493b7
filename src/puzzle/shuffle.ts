import { BLANK, type Tiles } from "./board.js";
import type { Puzzle } from "./puzzle.js";
import type { Random } from "./random.js";

/** Swaps the first two tiles. That pairs each solvable board with one unsolvable board, and back. */
export function flipSolvability(tiles: Tiles): number[] {
  const flipped = Array.from(tiles);
  const [a, b] = [0, 1, 2].filter((cell) => tiles[cell] !== BLANK);
  [flipped[a], flipped[b]] = [flipped[b], flipped[a]];
  return flipped;
}

/** Uniform over the solvable boards, or over the unsolvable ones. */
export function randomTiles(puzzle: Puzzle, random: Random, solvable = true): number[] {
  const tiles = random.shuffle([...puzzle.goal.tiles]);
  return puzzle.isSolvable(tiles) === solvable ? tiles : flipSolvability(tiles);
}
