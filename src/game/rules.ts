import { type Board, DEFAULT_SIZE, type Size, sizeNamed } from "../puzzle/board.js";
import { ANY } from "../puzzle/goal.js";
import { type Parity, parityOf as parityFigures } from "../puzzle/parity.js";
import { Random } from "../puzzle/random.js";
import { randomTiles } from "../puzzle/shuffle.js";
import { quote, SlidewiseError } from "../runtime/error.js";
import { checkOptions, checkSize, type GameGoal, puzzleOfSize, toGameGoal, toSetup } from "./input.js";

interface ScrambleOptions {
  /** "4x3" (columns, then rows), one number for a square, or an object. The goal's size by default, or else 3x3. */
  size?: number | string | Size;
  goal?: GameGoal;
  /** The same seed gives the same board in every release, and in the main entry. */
  seed?: number | string;
}

function toSize(input: number | string | Size): Size {
  const size = typeof input === "object" ? input : sizeNamed(String(input));
  if (size) return checkSize(size, "invalid-option");
  throw new SlidewiseError("invalid-option", `${quote(input)} is not a size`, "not-a-size", { text: String(input) });
}

/** A uniformly random solvable board. */
export function scramble(options: ScrambleOptions = {}): Board {
  const { size, seed } = checkOptions(options, "size", "goal", "seed");
  const goal = toGameGoal(options.goal);
  const puzzle = puzzleOfSize(goal, toSize(size ?? (typeof goal === "string" ? DEFAULT_SIZE : goal)));
  // With no board to check it against, one tile written for another is taken for a slip, as in the main entry.
  const labels = new Set(typeof goal === "string" ? [] : goal.tiles);
  if (puzzle.cells > 4 && labels.size === puzzle.cells - 1 && !labels.has(ANY))
    throw new SlidewiseError("invalid-goal", "the goal repeats one tile and lacks another");
  return puzzle.boardOf(randomTiles(puzzle, new Random(seed)));
}

/** Whether the board can reach the goal, without a search. */
export function isSolvable(board: Board, options: { goal?: GameGoal } = {}): boolean {
  const { start, puzzle } = toSetup(board, options);
  return puzzle.isSolvable(start.tiles);
}

/** The figures behind the parity test, for explaining it. */
export function parityOf(board: Board, goal: Board): Parity {
  const { start, puzzle } = toSetup(board, { goal });
  if (puzzle.target.isWhole) return parityFigures(start, puzzle.goal);
  throw new SlidewiseError("invalid-goal", "this needs a whole goal", "goal-not-whole");
}
