import { quote, SlidewiseError } from "../puzzle/error.js";
import type { Problem } from "./problem.js";

const EIGHT = { width: 3, height: 3 };

export const PROBLEMS: readonly Problem[] = [
  {
    name: "luogu-p1379",
    summary: "nine digits; the fewest moves to the spiral",
    size: EIGHT,
    goal: "spiral",
    unsolvable: "-1",
  },
  {
    name: "start-goal",
    summary: "nine numbers and nine for the goal; the fewest moves",
    size: EIGHT,
    goal: "given",
    unsolvable: "-1",
  },
];

export function problemNamed(name: string): Problem {
  const problem = PROBLEMS.find((each) => each.name === name.toLowerCase());
  if (problem) return problem;
  throw new SlidewiseError("invalid-option", `there is no problem ${quote(name)}; see slidewise judge --list`);
}
