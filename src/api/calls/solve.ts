import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";
import { solving } from "../solve.js";

export function solveCalls({ now, later }: Runner): Pick<Engine, "solve" | "solveAsync"> {
  return {
    solve: (board, options) => now(options, solving.bind(undefined, board)),
    solveAsync: (board, options) => later(options, solving.bind(undefined, board)),
  };
}

export const { solve, solveAsync } = solveCalls(defaultRunner);
