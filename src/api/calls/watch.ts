import type { BoardInput } from "../../notation/input.js";
import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";
import { type WatchOptions, watching } from "../watch.js";

export function watchCalls({ begin }: Runner): Pick<Engine, "watch"> {
  return {
    watch: ((board: BoardInput, options?: WatchOptions) =>
      begin(options, false, watching.bind(undefined, board))) as Engine["watch"],
  };
}

export const { watch } = watchCalls(defaultRunner);
