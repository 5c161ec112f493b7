import { type Board, DEFAULT_SIZE, type Size, sizeNamed } from "../puzzle/board.js";
import { ANY } from "../puzzle/goal.js";
import { type Parity, parityOf as parityFigures } from "../puzzle/parity.js";
import { Random } from "../puzzle/random.js";
import { randomTiles } from "../puzzle/shuffle.js";
import { Target } from "../puzzle/target.js";
import { checkOptions } from "../runtime/check-option.js";
import { SlidewiseError } from "../runtime/error.js";
import { checkSize, type GameGoal, goalOfSize, toGameGoal, toSetup } from "./input.js";

interface ScrambleOptions {
  /** "4x3" (columns, then rows), one number for a square, or an object. The goal's size by default, or else 3x3. */
  size?: number | string | Size;
  goal?: GameGoal;
  /** The same seed gives the same board in every release, and in the main entry. */
  seed?: number | string;
}

/** A uniformly random solvable board. */
export function scramble(options: ScrambleOptions = {}): Board {
  const given = toGameGoal(checkOptions(options, "size", "goal", "seed").goal);
  const asked = options.size ?? (typeof given === "string" ? DEFAULT_SIZE : given);
  const size = checkSize(typeof asked === "object" ? asked : sizeNamed(String(asked)), "invalid-option");
  const goal = goalOfSize(given, size);
  const { tiles } = goal;
  // With no board to check it against, one tile written for another is taken for a slip, as in the main entry.
  if (goal === given && tiles.length > 4 && new Set(tiles).size === tiles.length - 1 && !tiles.includes(ANY))
    throw new SlidewiseError("invalid-goal", "the goal repeats one tile");
  return { ...size, tiles: randomTiles({ goal, target: new Target(goal) }, new Random(options.seed)) };
}

/** Whether the board can reach the goal, without a search. */
export function isSolvable(board: Board, options: { goal?: GameGoal } = {}): boolean {
  const { start, target } = toSetup(board, options);
  return target.isReachableFrom(start.tiles);
}

/** The figures behind the parity test, for explaining it. */
export function parityOf(board: Board, goal: Board): Parity {
  const { start, goal: whole, target } = toSetup(board, { goal });
  if (target.isWhole) return parityFigures(start, whole);
  throw new SlidewiseError("invalid-goal", "the goal must be whole");
}
