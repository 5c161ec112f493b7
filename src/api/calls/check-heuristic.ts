import { checkHeuristicWith } from "../check-heuristic.js";
import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";
import { solveCalls } from "./solve.js";

export function checkHeuristicCalls(runner: Runner): Pick<Engine, "checkHeuristic"> {
  return {
    checkHeuristic: (heuristic, options) =>
      checkHeuristicWith(solveCalls(runner).solve, heuristic, runner.withDefaults(options)),
  };
}

export const { checkHeuristic } = checkHeuristicCalls(defaultRunner);
