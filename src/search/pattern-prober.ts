import { BLANK, type Tiles } from "../puzzle/board.js";
import { tapped, type Work } from "../puzzle/work.js";
import {
  newControl,
  type Outcome,
  type Pool,
  type ProbeTask,
  perform,
  performOn,
  SLICE_NODES,
  SLICES_DONE,
} from "../tables/tasks.js";
import { type Branch, branchesOf } from "./branches.js";
import type { Meter } from "./meter.js";
import type { PatternDatabase } from "./pattern-database.js";
import type { Probe, Prober } from "./prober.js";

export const PATTERN_MS_PER_NODE = 40e-6;

/** A round is split among threads from here, into branches of about this many nodes. */
const SPLIT_NODES = 1_000_000;
const BRANCH_NODES = 100_000;
const MAX_BRANCHES = 4096;
/** A node of the kernel has room for a path of this length. */
const MAX_BUDGET = 768;

/** Answers probes with the kernel, in place or on threads. */
export class PatternProber implements Prober {
  readonly algorithm = "idastar";
  readonly admissible = true;

  constructor(
    private readonly database: PatternDatabase,
    private readonly pool?: Pool,
  ) {}

  estimate(tiles: Tiles): number {
    return this.database.estimate(tiles);
  }

  *firstWithin(probe: Probe, meter: Meter, expectedNodes: number): Work<number[] | undefined> {
    if (probe.budget > MAX_BUDGET) throw new RangeError(`the kernel cannot search ${probe.budget} moves deep`);
    const splits = expectedNodes >= SPLIT_NODES * (meter.overlapped ? 8 : 1);
    const pool =
      (splits || meter.overlapped) && this.pool?.isWorth(expectedNodes * PATTERN_MS_PER_NODE) ? this.pool : undefined;
    const wanted = pool && splits ? Math.max(pool.size * 16, Math.min(MAX_BRANCHES, expectedNodes / BRANCH_NODES)) : 1;
    const [branches, task] = this.taskFor(probe, wanted, pool !== undefined);
    if (branches.length === 0) return undefined;

    const { space } = this.database.tables;
    const before = meter.nodes;
    const countNodes = (): void => {
      meter.nodes = before + Atomics.load(task.control, SLICES_DONE) * SLICE_NODES;
    };
    let outcomes: Outcome[];
    if (pool) {
      outcomes = yield* meter.waitingFor(
        tapped(performOn(pool, Math.min(pool.size, branches.length), space, task), countNodes),
      );
    } else outcomes = [yield* tapped(perform(space, task), countNodes)];
    meter.nodes = outcomes.reduce((sum, { count }) => sum + count, before);
    meter.hold(probe.budget + 1);
    if (meter.isDue()) yield;

    const [first] = outcomes.flatMap(({ solution }) => solution ?? []).sort((a, b) => a.item - b.item);
    return first && [...branches[first.item].moves, ...first.moves];
  }

  private taskFor(probe: Probe, wanted: number, shared: boolean): [Branch[], ProbeTask] {
    const { database } = this;
    const { puzzle } = database;
    const blank = probe.tiles.indexOf(BLANK);
    const edges: number[] = [];
    const all = wanted > 1 ? branchesOf(puzzle, probe, wanted) : [{ tiles: probe.tiles as Uint16Array, moves: [] }];
    const branches = all.filter(({ moves }) => {
      const edge = database.automaton.follow(blank, moves, probe.lastMove);
      return edge !== undefined && edges.push(edge);
    });
    const tiles = new Uint8Array(branches.length * puzzle.cells);
    for (const [index, branch] of branches.entries()) database.rename(branch.tiles, tiles, index * puzzle.cells);
    const budget = probe.budget - (branches[0]?.moves.length ?? 0);
    const control = newControl(branches.length, shared);
    return [branches, { kind: "probe", control, plan: database.plan, budget, tiles, edges: Uint32Array.from(edges) }];
  }
}
