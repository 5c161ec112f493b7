import { hasLikeTiles, isLikeGoal } from "../notation/goals.js";
import type { PartialGoal } from "../puzzle/board.js";
import { BLANK, type Board, isValidSize, MAX_SIDE, type Size, sameSize, sizeName } from "../puzzle/board.js";
import { ANY, type AnyGoalName, type Goal, goalNamed, namedGoal } from "../puzzle/goal.js";
import { Puzzle } from "../puzzle/puzzle.js";
import { checkIsObject, refuse } from "../runtime/check-option.js";
import { type ErrorCode, quote, SlidewiseError } from "../runtime/error.js";

// A game takes data, never text. It accepts the grids that the reader does, without the reader's bulk.

/** In a grid, `null` is a free cell, and labels may repeat. */
export type GameGoal = AnyGoalName | Board | PartialGoal;

export function checkOptions<T extends object>(options: T, ...names: string[]): T {
  for (const [name, value] of Object.entries(checkIsObject(options)))
    if (value !== undefined && !names.includes(name))
      refuse(`${quote(name)} is not an option in slidewise/game; give only ${names.join(", ")}`);
  return options;
}

export function checkSize({ width, height }: Size, code: ErrorCode): Size {
  if (isValidSize({ width, height })) return { width, height };
  const size = sizeName({ width, height });
  const message = `a board has 2 to ${MAX_SIDE} columns and rows, so it cannot be ${size}`;
  throw new SlidewiseError(code, message, "size-out-of-range", { size });
}

/** A copy, with `ANY` in a goal's free cells. */
function toGrid(input: PartialGoal, role: "board" | "goal"): Board {
  const code = `invalid-${role}` as const;
  if (typeof input?.tiles !== "object" || !input.tiles)
    throw new SlidewiseError(code, `a ${role} is an object with width, height and tiles`, "not-a-board");
  const size = checkSize(input, code);
  const [found, expected] = [input.tiles.length, size.width * size.height];
  if (found !== expected)
    throw new SlidewiseError(code, `the ${role} has ${found} cells, not ${expected}`, "cell-count", {
      found,
      expected,
    });
  const tiles = Array.from(input.tiles, (tile) => {
    if (tile === null) return role === "goal" ? ANY : BLANK;
    if (Number.isInteger(tile) && tile >= 0 && tile < expected) return tile;
    throw new SlidewiseError(code, `${quote(tile)} is not a tile of this ${role}`, "not-a-tile", {
      text: String(tile),
    });
  });
  const count = (label: number): number => tiles.filter((tile) => tile === label).length;
  if (count(ANY) === 1) tiles[tiles.indexOf(ANY)] = BLANK;
  if (count(BLANK) > 1 || count(BLANK) + count(ANY) === 0)
    throw new SlidewiseError(code, `the ${role} needs one blank, written 0`);
  return { ...size, tiles };
}

export function toGameGoal(input: GameGoal = "standard"): AnyGoalName | Board {
  if (typeof input !== "string") return (input as Goal | null)?.paint ? "rows" : toGrid(input, "goal");
  const name = goalNamed(input);
  if (name) return name;
  throw new SlidewiseError("invalid-goal", `${quote(input)} is not the name of a goal`, "unknown-goal", {
    text: input,
  });
}

export function puzzleOfSize(goal: AnyGoalName | Board, size: Size): Puzzle {
  if (typeof goal === "string") return new Puzzle(namedGoal(goal, size));
  if (sameSize(goal, size)) return new Puzzle(goal);
  const details = { size: sizeName(goal), expectedSize: sizeName(size) };
  const message = `the goal is ${details.size} but the board is ${details.expectedSize}`;
  throw new SlidewiseError("invalid-goal", message, "goal-size", details);
}

/** A board and a goal that go together. */
export interface Setup {
  start: Board;
  puzzle: Puzzle;
  goalName?: AnyGoalName;
}

export function toSetup(board: Board, options: { goal?: GameGoal }): Setup {
  const start = toGrid(board, "board");
  const goal = toGameGoal(checkOptions(options, "goal").goal);
  const puzzle = puzzleOfSize(goal, start);
  if (!isLikeGoal(goal) && hasLikeTiles(start.tiles))
    throw new SlidewiseError("invalid-board", "the board repeats a tile, and the goal does not");
  if (!puzzle.target.fits(start.tiles))
    throw new SlidewiseError("invalid-goal", "the board does not have the goal's tiles");
  return { start, puzzle, goalName: typeof goal === "string" ? goal : undefined };
}
