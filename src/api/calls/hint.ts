import type { Engine } from "../engine.js";
import { hinting } from "../hint.js";
import { defaultRunner, type Runner } from "../runner.js";

export function hintCalls({ now, later }: Runner): Pick<Engine, "hint" | "hintAsync"> {
  return {
    hint: (board, options) => now(options, hinting.bind(undefined, board)),
    hintAsync: (board, options) => later(options, hinting.bind(undefined, board)),
  };
}

export const { hint, hintAsync } = hintCalls(defaultRunner);
