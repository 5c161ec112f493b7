import { BLANK, type Tiles } from "../puzzle/board.js";
import { MOVE_COUNT, OFF_BOARD, opposite, slide } from "../puzzle/move.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Probe } from "./prober.js";

export interface Branch {
  tiles: Tiles;
  moves: number[];
}

/**
 * Splits a search: the first breadth-first layer with at least `count` boards, each with its first path, in
 * dictionary order. The first shortest solution starts with one of those paths. The layer that holds the
 * goal is not passed. Nothing here depends on a heuristic, so every machine gets the same branches.
 */
export function branchesOf(puzzle: Puzzle, { tiles, lastMove, budget }: Probe, count: number): Branch[] {
  const keyOf = (board: Uint16Array): string => Reflect.apply(String.fromCharCode, undefined, board);
  let layer: { tiles: Uint16Array; moves: number[] }[] = [{ tiles: new Uint16Array(tiles), moves: [] }];
  const seen = new Set([keyOf(layer[0].tiles)]);
  for (let depth = 0; depth < budget && layer.length < count; depth++) {
    if (layer.some((branch) => puzzle.isGoal(branch.tiles))) break;
    const deeper: typeof layer = [];
    for (const branch of layer) {
      const blank = branch.tiles.indexOf(BLANK);
      for (let move = 0; move < MOVE_COUNT; move++) {
        const next = puzzle.step(blank, move);
        if (next === OFF_BOARD || opposite(move) === (branch.moves.at(-1) ?? lastMove)) continue;
        const child = branch.tiles.slice();
        slide(child, next, blank);
        if (seen.size < seen.add(keyOf(child)).size) deeper.push({ tiles: child, moves: [...branch.moves, move] });
      }
    }
    layer = deeper;
  }
  return layer;
}
