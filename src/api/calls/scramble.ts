import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";
import { scrambleList } from "../scramble.js";

export function scrambleCalls({ now, later }: Runner): Pick<Engine, "scramble" | "scrambleAsync" | "scrambleMany"> {
  return {
    scramble: (options) => now(options, scrambleList.bind(undefined, 1))[0],
    scrambleAsync: async (options) => (await later(options, scrambleList.bind(undefined, 1)))[0],
    scrambleMany: (count, options) => now(options, scrambleList.bind(undefined, count)),
  };
}

export const { scramble, scrambleAsync, scrambleMany } = scrambleCalls(defaultRunner);
