import { type Sink, solveBatch } from "../engine/batch.js";
import type { Host } from "../engine/host.js";
import type { BatchResult } from "../engine/result.js";
import { type BatchOptions, sourceOf } from "../notation/batch.js";
import type { BoardInput } from "../notation/input.js";
import { finishAsync, Stepper, type Work } from "../runtime/work.js";
import type { SolveOptions } from "./options.js";
import { solverFor } from "./solver-for.js";

export async function* solvingMany(
  boards: string | readonly BoardInput[],
  options: SolveOptions & BatchOptions,
  host: Host,
): AsyncGenerator<BatchResult, void> {
  const solver = solverFor(options, host);
  const results: BatchResult[] = [];
  const sink: Sink = { result: (result) => results.push(result) };
  const batch = new Stepper(solveBatch(solver, sourceOf(boards, solver.settings.size, options), sink));
  function* untilResult(): Work<boolean> {
    while (!batch.step()) {
      yield batch.pause;
      if (results.length > 0) return true;
    }
    return false;
  }
  try {
    for (let more = true; more; yield* results.splice(0))
      more = await finishAsync(untilResult(), host.resources.timeSlice);
  } finally {
    batch.cancel();
  }
}
