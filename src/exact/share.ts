import type { Tiles } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Meter } from "../runtime/meter.js";
import type { Work } from "../runtime/work.js";
import { type Branch, branchesOf } from "./branches.js";
import type { ProberChoice } from "./deepening.js";
import type { Prober } from "./prober.js";

// The shares of one search, for machines that do not talk to each other. They depend only on the board, the
// goal, the bound and their number. Changing anything here would let two releases leave a gap between them.

export interface Part {
  /** From 1. */
  index: number;
  count: number;
}

/** Branches differ widely in size, so each share gets many, dealt in turn. */
const BRANCHES_EACH = 64;
const LEAST_BRANCHES = 4096;
const MOST_TILES = 20_000_000;

export function shareOf(
  puzzle: Puzzle,
  start: Tiles,
  maxLength: number,
  { index, count }: Part,
  meter: Meter,
): Work<Branch[]> {
  const wanted = Math.min(Math.max(LEAST_BRANCHES, count * BRANCHES_EACH), MOST_TILES / puzzle.cells);
  return branchesOf(
    puzzle,
    { tiles: start, budget: maxLength },
    wanted,
    meter.bytesLeft,
    (place) => place % count === index - 1,
  );
}

/** The same probers, kept to some branches. Finding nothing there proves no lower bound. */
export function within(puzzle: Puzzle, branches: readonly Branch[], choose: ProberChoice): ProberChoice {
  let last: { whole: Prober; kept: Prober } | undefined;
  return function* (expectedNodes) {
    const whole = yield* choose(expectedNodes);
    if (last?.whole === whole) return last.kept;
    const kept: Prober = {
      algorithm: whole.algorithm,
      admissible: false,
      estimate: (tiles) => whole.estimate(tiles),
      *firstWithin({ budget }, meter, expected) {
        if (whole.firstAmong) return yield* whole.firstAmong(branches, budget, meter, expected);
        for (const { tiles, moves } of branches) {
          const rest = yield* whole.firstWithin(
            { tiles, lastMove: moves.at(-1), budget: budget - puzzle.metric.lengthOf(moves) },
            meter,
            0,
          );
          if (rest) return [...moves, ...rest];
        }
        return undefined;
      },
    };
    last = { whole, kept };
    return kept;
  };
}
