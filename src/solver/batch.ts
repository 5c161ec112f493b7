import { type BoardInput, toEntry } from "../notation/input.js";
import { type BoardEntry, BoardReader, type Entry, type EntrySource } from "../notation/reader.js";
import type { Size } from "../puzzle/board.js";
import { SlidewiseError } from "../puzzle/error.js";
import { finishAsync, type Work } from "../puzzle/work.js";
import type { Host } from "./host.js";
import type { SolveOptions } from "./options.js";
import type { BatchResult, Invalid } from "./result.js";
import { Solver } from "./solver.js";

/** Receives the answers, in input order. */
export interface Sink {
  result(result: BatchResult, entry: Entry): void;
  /** A sink that needs only the length (-1 for none) is given that, where a table has it ready. */
  length?(length: number): void;
}

const LOOKUPS_BETWEEN_PAUSES = 4096;

/** Does some work on an entry. A fault in the entry becomes a result, so that it costs the other boards nothing. */
export function* orInvalid<T>(entry: Entry, work: (entry: BoardEntry) => Work<T>): Work<T | Invalid> {
  if ("error" in entry) return { status: "invalid", error: entry.error, line: entry.line };
  try {
    return yield* work(entry);
  } catch (error) {
    if (!(error instanceof SlidewiseError)) throw error;
    return { status: "invalid", error: error.message, line: entry.line };
  }
}

/** Passes on lengths for as long as a table has them, and returns the entry that it stopped at. */
function lookUpRun(solver: Solver, source: EntrySource, sink: Sink): Entry | undefined {
  for (let count = 0; ; count++) {
    const entry = source.next();
    if (!sink.length || !entry || "error" in entry || count === LOOKUPS_BETWEEN_PAUSES) return entry;
    const length = solver.lookUpLength(entry);
    if (length === undefined) return entry;
    sink.length(length);
  }
}

/** Solves every board of a source. After an abort it finishes the board in hand and starts no more. */
export function* solveBatch(solver: Solver, source: EntrySource, sink: Sink): Work<void> {
  while (!solver.settings.signal?.aborted) {
    const entry = lookUpRun(solver, source, sink);
    if (!entry) return;
    sink.result(yield* orInvalid(entry, (sound) => solver.solve(sound, source.waiting)), entry);
    yield;
  }
}

export function sourceOf(boards: string | readonly BoardInput[], size: Size | undefined): EntrySource {
  if (typeof boards === "string") return new BoardReader(boards, size);
  if (!Array.isArray(boards)) throw new SlidewiseError("invalid-input", "boards are a text or an array");
  let taken = 0;
  return {
    next: () => (taken < boards.length ? { ...toEntry(boards[taken++], size), line: taken } : undefined),
    get waiting() {
      return boards.length - taken;
    },
  };
}

export async function* solvingMany(
  boards: string | readonly BoardInput[],
  options: SolveOptions,
  host: Host,
): AsyncGenerator<BatchResult, void> {
  const solver = new Solver(options, host);
  const ready: BatchResult[] = [];
  const batch = solveBatch(solver, sourceOf(boards, solver.settings.size), { result: (result) => ready.push(result) });
  function* untilReady(): Work<boolean> {
    for (;;) {
      const step = batch.next();
      if (step.done) return false;
      yield step.value;
      if (ready.length > 0) return true;
    }
  }
  try {
    for (let more = true; more; yield* ready.splice(0)) more = await finishAsync(untilReady());
  } finally {
    batch.return();
  }
}
