import type { Tiles } from "../puzzle/board.js";
import { MOVE_COUNT, opposite } from "../puzzle/move.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Work } from "../puzzle/work.js";
import type { Meter } from "./meter.js";
import type { Prober } from "./prober.js";

/**
 * The shortest solution that follows `solution` in dictionary order, if one does: the one that branches
 * off it latest.
 */
export function* nextShortest(
  puzzle: Puzzle,
  start: Tiles,
  solution: readonly number[],
  prober: Prober,
  meter: Meter,
): Work<number[] | undefined> {
  let lastNodes = 0;
  for (let kept = solution.length - 1; kept >= 0; kept--) {
    for (let move = solution[kept] + 1; move < MOVE_COUNT; move++) {
      if (opposite(move) === solution[kept - 1]) continue;
      const prefix = [...solution.slice(0, kept), move];
      const { tiles, made } = puzzle.replay(start, prefix);
      if (made < prefix.length) continue;
      const before = meter.nodes;
      const rest = yield* prober.firstWithin(
        { tiles, lastMove: move, budget: solution.length - made },
        meter,
        lastNodes,
      );
      if (rest) return [...prefix, ...rest];
      lastNodes = Math.max(lastNodes, meter.nodes - before);
    }
  }
  return undefined;
}
