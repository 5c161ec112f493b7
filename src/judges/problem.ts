import type { Size } from "../puzzle/board.js";
import type { GoalName } from "../puzzle/goal.js";

/** An online judge's problem, as data. */
export interface Problem {
  name: string;
  /** For the list of problems. */
  summary: string;
  size: Size;
  /** `given`: each case has its goal after its start. */
  goal: GoalName | "given";
  /** What to print for a board with no solution. */
  unsolvable: string;
}
