import type { Host } from "../engine/host.js";
import type { SolveResult } from "../engine/result.js";
import type { BoardInput } from "../notation/input.js";
import type { Work } from "../runtime/work.js";
import { jobKnowing } from "./known.js";
import type { SolveOptions } from "./options.js";
import { solverFor } from "./solver-for.js";

export function* solving(input: BoardInput, options: SolveOptions, host: Host): Work<SolveResult> {
  const { known } = options;
  const solver = solverFor(known === undefined ? options : { ...options, known: undefined }, host);
  const entry = solver.read(input);
  return yield* solver.solve(entry, known === undefined ? undefined : jobKnowing(solver, entry, known));
}
