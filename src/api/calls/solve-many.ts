import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";
import { solvingMany } from "../solve-many.js";

export function solveManyCalls({ begin }: Runner): Pick<Engine, "solveMany"> {
  return {
    async *solveMany(boards, options) {
      yield* begin(options, true, solvingMany.bind(undefined, boards));
    },
  };
}

export const { solveMany } = solveManyCalls(defaultRunner);
