import { analyser } from "../analyse.js";
import { examineMany, examineOne } from "../attempt.js";
import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";

export function analyseCalls({ begin, now, later }: Runner): Pick<Engine, "analyse" | "analyseAsync" | "analyseMany"> {
  return {
    analyse: (board, moves, options) =>
      now(options, (merged, host) => examineOne(analyser(merged, host), board, moves)),
    analyseAsync: (board, moves, options) =>
      later(options, (merged, host) => examineOne(analyser(merged, host), board, moves)),
    async *analyseMany(records, options) {
      yield* begin(options, true, (merged, host) => examineMany(analyser(merged, host), records, merged));
    },
  };
}

export const { analyse, analyseAsync, analyseMany } = analyseCalls(defaultRunner);
