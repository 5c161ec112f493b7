import type { Engine } from "../engine.js";
import { inspectingOne } from "../inspect.js";
import { defaultRunner, type Runner } from "../runner.js";

export function inspectCalls({ now }: Runner): Pick<Engine, "inspect"> {
  return {
    inspect: (board, options) => now(options, inspectingOne.bind(undefined, board)),
  };
}

export const { inspect } = inspectCalls(defaultRunner);
