import { takingCensus } from "../census.js";
import type { Engine } from "../engine.js";
import { defaultRunner, type Runner } from "../runner.js";

export function censusCalls({ now, later }: Runner): Pick<Engine, "census" | "censusAsync"> {
  return {
    census: (options) => now(options, takingCensus),
    censusAsync: (options) => later(options, takingCensus),
  };
}

export const { census, censusAsync } = censusCalls(defaultRunner);
