import { comparing } from "../compare.js";
import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";

export function compareCalls({ now, later }: Runner): Pick<Engine, "compare" | "compareAsync"> {
  return {
    compare: (boards, options) => now(options, comparing.bind(undefined, boards)),
    compareAsync: (boards, options) => later(options, comparing.bind(undefined, boards)),
  };
}

export const { compare, compareAsync } = compareCalls(defaultRunner);
