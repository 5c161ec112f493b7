import { plainHeuristic } from "../heuristics/colour-distance.js";
import type { Tiles } from "../puzzle/board.js";
import type { Moves } from "../puzzle/move.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Meter } from "../runtime/meter.js";
import type { Watcher } from "../textbook/event.js";
import type { Counts } from "../textbook/search.js";
import type { TraceStep } from "../textbook/trace.js";
import type { Host } from "./host.js";
import type { Settings } from "./settings.js";
import type { TableChoice } from "./table-policy.js";

/** One board's search. What it finds is written here at once, so that a limit loses none of it. */
export interface Job {
  readonly puzzle: Puzzle;
  readonly start: Tiles;
  readonly settings: Settings;
  readonly host: Host;
  readonly meter: Meter;
  readonly tables: TableChoice;
  readonly watcher?: Watcher;
  algorithm: string;
  counts?: Counts;
  trace?: TraceStep[];
  best?: Moves;
  solutions?: Moves[];
  bestMoves?: Moves[];
}

/** Takes a solution, unless the job has a shorter one. */
export function offer(job: Job, moves: Moves, algorithm: string): void {
  const length = job.puzzle.metric.lengthOf(moves);
  if (length > (job.meter.bestLength ?? Infinity)) return;
  job.best = moves;
  job.algorithm = algorithm;
  job.meter.bestLength = length;
}

/** What the search has proved, or what needs no search to see. */
export function lowerBoundOf({ puzzle, start, meter, best }: Job): number {
  if (best && meter.lowerBound === puzzle.metric.lengthOf(best)) return meter.lowerBound;
  return puzzle.roundUpToLength(start, Math.max(meter.lowerBound, plainHeuristic(puzzle).estimate(start)));
}
