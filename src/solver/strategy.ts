import { basicHeuristic } from "../heuristics/basic.js";
import type { Heuristic } from "../heuristics/heuristic.js";
import type { Tiles } from "../puzzle/board.js";
import type { Moves } from "../puzzle/move.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Work } from "../puzzle/work.js";
import { nextShortest } from "../search/all-shortest.js";
import { ASTAR, bestFirst } from "../search/astar.js";
import { bfs } from "../search/bfs.js";
import { bidirectionalBfs } from "../search/bidirectional-bfs.js";
import { always, idaStar, type ProberChoice } from "../search/idastar.js";
import type { Meter } from "../search/meter.js";
import { PlainProber } from "../search/plain-prober.js";
import type { Host } from "./host.js";
import type { Ladder } from "./ladder.js";
import type { Settings } from "./options.js";
import { databaseOf } from "./rungs.js";

/** One board's search. What it finds is written here at once, so that a limit loses none of it. */
export interface Job {
  readonly puzzle: Puzzle;
  readonly start: Tiles;
  readonly settings: Settings;
  readonly host: Host;
  readonly meter: Meter;
  readonly ladder: Ladder;
  /** Boards that follow in the batch. */
  readonly waiting: number;
  algorithm: string;
  best?: Moves;
  solutions?: Moves[];
}

/** For each move of a listed solution: its number, its letter, and that again in the output. */
const BYTES_PER_LISTED_MOVE = 12;

export function* heuristicOf({ puzzle, settings, host, meter }: Job, choice = settings.heuristic): Work<Heuristic> {
  if (choice !== "pattern-database") return basicHeuristic(puzzle, choice ?? "linear-conflict");
  const database = yield* databaseOf(puzzle, settings.tables === "auto" ? "small" : settings.tables, host, meter);
  meter.reserve(database.tables.image.length);
  return database;
}

function usesLadder({ settings, meter }: Job): boolean {
  return settings.algorithm !== "idastar" || (settings.heuristic === "pattern-database" && !meter.watched);
}

function* proberChoice(job: Job): Work<ProberChoice> {
  if (usesLadder(job)) return job.ladder.choice(job.meter, job.waiting);
  return always(new PlainProber(job.puzzle, yield* heuristicOf(job)));
}

function* deepen(job: Job): Work<void> {
  const { puzzle, start, meter, settings } = job;
  job.algorithm = "idastar";
  const { moves, prober, lastNodes } = yield* idaStar(
    puzzle,
    start,
    yield* proberChoice(job),
    meter,
    settings.maxLength,
  );
  if (usesLadder(job)) job.ladder.record(lastNodes);
  job.algorithm = prober.algorithm;
  job.best = moves;
}

function* findOne(job: Job): Work<void> {
  const { puzzle, start, meter, settings } = job;
  switch (settings.algorithm) {
    case "bfs":
    case "bidirectional-bfs":
      job.best = yield* (settings.algorithm === "bfs" ? bfs : bidirectionalBfs)(puzzle, start, meter);
      return meter.prove(job.best.length);
    case "astar":
      job.best = yield* bestFirst(puzzle, start, yield* heuristicOf(job), ASTAR, meter);
      return;
    default:
      return yield* deepen(job);
  }
}

function* listAll(job: Job, length: number): Work<void> {
  const { puzzle, start, meter, settings } = job;
  const prober = yield* (yield* proberChoice(job))(0, meter.nodes);
  job.solutions = [];
  // A deepening search has already found the first in dictionary order.
  let solution =
    job.algorithm === prober.algorithm
      ? Array.from(job.best ?? [])
      : yield* prober.firstWithin({ tiles: start, budget: length }, meter, meter.nodes);
  while (solution) {
    meter.reserve((length + 8) * BYTES_PER_LISTED_MOVE);
    job.solutions.push(solution);
    job.best = job.solutions[0];
    if (job.solutions.length === settings.limit) return;
    solution = yield* nextShortest(puzzle, start, solution, prober, meter);
    yield;
  }
}

/** Runs the search that the settings ask for, on a solvable board. */
export function* search(job: Job): Work<void> {
  yield* findOne(job);
  if (job.best && job.best.length <= job.settings.maxLength && job.settings.limit > 0) {
    yield* listAll(job, job.best.length);
  }
}
