import type { Host } from "../engine/host.js";
import { Solver } from "../engine/solver.js";
import { type SolveOptions, toSettings } from "./options.js";

// Apart from the options, because bundlers put a module's imports in the same chunk as it, or in an earlier one.

export function solverFor(options: SolveOptions, host: Host): Solver {
  return new Solver(toSettings(options), host);
}
