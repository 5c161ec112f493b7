import { buildDistances, DistanceTable, MAX_TABLE_CELLS } from "../heuristics/distance-table.js";
import { LinearConflict } from "../heuristics/linear-conflict.js";
import { BLANK, sizeName } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { factorial } from "../puzzle/rank.js";
import type { Work } from "../puzzle/work.js";
import type { Meter } from "../search/meter.js";
import { PlainProber } from "../search/plain-prober.js";
import type { Prober } from "../search/prober.js";
import { TableProber } from "../search/table-prober.js";
import { SharedWork } from "./shared-work.js";

/** One way to answer probes, with rough costs. They steer the choice and never change an answer. */
export interface Rung {
  bytes: number;
  /** How many times faster than the plain search it solves a typical board. */
  speed: number;
  msPerNode: number;
  /** A batch this long repays the set-up, however easy its boards. */
  sureBatch?: number;
  /** 0 once it is in memory. */
  setupMs(): number;
  prober(meter: Meter): Work<Prober>;
}

/** Goals with the same key differ only in the tiles' names, and share tables. */
export function tableKey(puzzle: Puzzle): string {
  return `${sizeName(puzzle)}@${puzzle.home[BLANK]}`;
}

const distancesByKey = new Map<string, SharedWork<Int8Array>>();

function sharedDistances(puzzle: Puzzle): SharedWork<Int8Array> {
  const shared = distancesByKey.get(tableKey(puzzle)) ?? new SharedWork();
  distancesByKey.set(tableKey(puzzle), shared);
  return shared;
}

export function* distanceTable(puzzle: Puzzle): Work<DistanceTable> {
  const distances = yield* sharedDistances(puzzle).result(() => buildDistances(puzzle, puzzle.home[BLANK]));
  return new DistanceTable(puzzle, distances);
}

function plainRung(puzzle: Puzzle): Rung {
  return {
    bytes: 0,
    speed: 1,
    msPerNode: 80e-6,
    setupMs: () => 0,
    // biome-ignore lint/correctness/useYield: there is nothing to set up
    *prober() {
      return new PlainProber(puzzle, new LinearConflict(puzzle));
    },
  };
}

function distanceRung(puzzle: Puzzle): Rung {
  const shared = sharedDistances(puzzle);
  const ranks = factorial(puzzle.cells);
  return {
    bytes: ranks * 1.5,
    speed: 1000,
    msPerNode: 0,
    sureBatch: ranks / 500,
    setupMs: () => (shared.value ? 0 : ranks * 50e-6),
    *prober(meter) {
      return new TableProber(yield* shared.value ? distanceTable(puzzle) : meter.settingUp(distanceTable(puzzle)));
    },
  };
}

/** From the least set-up to the fastest search. */
export function rungsFor(puzzle: Puzzle): Rung[] {
  return puzzle.cells <= MAX_TABLE_CELLS ? [plainRung(puzzle), distanceRung(puzzle)] : [plainRung(puzzle)];
}
