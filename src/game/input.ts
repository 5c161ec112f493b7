import { hasLikeTiles, isLikeGoal } from "../notation/goals.js";
import type { PartialGoal } from "../puzzle/board.js";
import { BLANK, type Board, isValidSize, MAX_SIDE, type Size, sameSize, sizeName } from "../puzzle/board.js";
import { ANY, type AnyGoalName, type Goal, goalNamed, namedGoal } from "../puzzle/goal.js";
import { Target } from "../puzzle/target.js";
import { checkOptions } from "../runtime/check-option.js";
import { type ErrorCode, quote, SlidewiseError } from "../runtime/error.js";

// A game takes data, never text. It accepts the grids that the reader does, without the reader's bulk.

/** In a grid, `null` is a free cell, and labels may repeat. */
export type GameGoal = AnyGoalName | Board | PartialGoal;

export function checkSize(size: Size | undefined, code: ErrorCode): Size {
  if (size && isValidSize(size)) return { width: size.width, height: size.height };
  throw new SlidewiseError(code, `the width and height must be from 2 to ${MAX_SIDE}`);
}

/** A copy, with `ANY` in a goal's free cells. */
function toGrid(input: PartialGoal, role: "board" | "goal"): Board {
  const code = `invalid-${role}` as const;
  if (!Array.isArray(input?.tiles)) throw new SlidewiseError(code, `the ${role} must be { width, height, tiles }`);
  const size = checkSize(input, code);
  const cells = size.width * size.height;
  if (input.tiles.length !== cells) throw new SlidewiseError(code, `the ${role} must have ${cells} cells`);
  const tiles = Array.from(input.tiles, (tile) => {
    if (tile === null) return role === "goal" ? ANY : BLANK;
    if (Number.isInteger(tile) && tile >= 0 && tile < cells) return tile;
    throw new SlidewiseError(code, `${quote(tile)} is not a tile of the ${role}`);
  });
  const count = (label: number): number => tiles.filter((tile) => tile === label).length;
  if (count(ANY) === 1) tiles[tiles.indexOf(ANY)] = BLANK;
  if (count(BLANK) > 1 || count(BLANK) + count(ANY) === 0)
    throw new SlidewiseError(code, `the ${role} must have one blank`);
  return { ...size, tiles };
}

export function toGameGoal(input: GameGoal = "standard"): AnyGoalName | Board {
  if (typeof input !== "string") return (input as Goal | null)?.paint ? "rows" : toGrid(input, "goal");
  const name = goalNamed(input);
  if (name) return name;
  throw new SlidewiseError("invalid-goal", `${quote(input)} is not a goal`);
}

export function goalOfSize(goal: AnyGoalName | Board, size: Size): Goal {
  if (typeof goal === "string") return namedGoal(goal, size);
  if (sameSize(goal, size)) return goal;
  throw new SlidewiseError("invalid-goal", `the goal is not ${sizeName(size)}`);
}

/** A board and a goal that go together. */
interface Setup {
  start: Board;
  goal: Goal;
  target: Target;
  goalName?: AnyGoalName;
}

export function toSetup(board: Board, options: { goal?: GameGoal }): Setup {
  const start = toGrid(board, "board");
  const given = toGameGoal(checkOptions(options, "goal").goal);
  const goal = goalOfSize(given, start);
  const target = new Target(goal);
  if (target.fits(start.tiles) && (isLikeGoal(goal) || !hasLikeTiles(start.tiles)))
    return { start, goal, target, goalName: typeof given === "string" ? given : undefined };
  throw new SlidewiseError("invalid-board", "the board does not have the goal's tiles");
}
