import { hasHugeTier, MAX_PATTERN_CELLS } from "../exact/patterns/layout.js";
import { TIERS, type Tier } from "../exact/patterns/tier.js";
import { PlainProber } from "../exact/plain-prober.js";
import type { Prober } from "../exact/prober.js";
import { KERNEL_MS_PER_NODE } from "../exact/rounds.js";
import { TableProber } from "../exact/table-prober.js";
import { plainHeuristic } from "../heuristics/colour-distance.js";
import { MAX_TABLE_CELLS } from "../heuristics/distance-table.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { factorial } from "../puzzle/rank.js";
import { type Meter, OutOfMemory } from "../runtime/meter.js";
import { cached } from "../runtime/shared-work.js";
import { ready, type Work } from "../runtime/work.js";
import type { Host } from "./host.js";
import type { Settings } from "./settings.js";
import { tableKey } from "./table-cache.js";

/** The search that an engine has done on one kind of puzzle, in milliseconds of the plain search. */
export interface History {
  work: number;
  boards: number;
}

/** One way to answer probes, with rough costs. They steer the choice and never change an answer. */
interface Method {
  /** How many times faster than the plain search it solves a typical board. */
  speed: number;
  msPerNode: number;
  /** A batch this long repays the set-up, however easy its boards. */
  sureBatch?: number;
  /** No time once it is in memory. */
  setup(): { ms: number; bytes: number };
  /** Undefined where the platform cannot run it. */
  prober(meter: Meter): Work<Prober | undefined>;
}

const PAINTED_SPEEDS: Record<Tier, number> = { small: 3000, medium: 60_000, large: 160_000, huge: 160_000 };
const PATTERN_SPEEDS: Record<Tier, number> = { small: 400, medium: 1200, large: 2800, huge: 4200 };
const LOAD_MS_PER_BYTE = 1e-6;
/** Starting the kernel, and making its indexes and automaton. */
const START_MS_PER_CELL = 2;
/** A few hard boards at the head of a batch are weak evidence, so a set-up waits for this share of its cost. */
const EVIDENCE = 0.1;

function plainMethod(puzzle: Puzzle): Method {
  return {
    speed: 1,
    msPerNode: 150e-6,
    setup: () => ({ ms: 0, bytes: 0 }),
    prober: () => ready(new PlainProber(puzzle, plainHeuristic(puzzle))),
  };
}

function distanceMethod(puzzle: Puzzle, { resources: { tables } }: Host): Method {
  const ranks = factorial(puzzle.cells);
  let prober: Prober | undefined;
  return {
    speed: 1000,
    msPerNode: 0,
    sureBatch: ranks / 500,
    setup: () => ({ ms: prober || tables.hasDistances(puzzle) ? 0 : ranks * 100e-6, bytes: ranks * 1.5 }),
    *prober(meter) {
      if (prober) return prober;
      const work = tables.distanceTable(puzzle, meter.bytesLeft);
      prober = new TableProber(yield* tables.hasDistances(puzzle) ? work : meter.settingUp(work));
      return prober;
    },
  };
}

function tableMethod(puzzle: Puzzle, tier: Tier, host: Host): Method {
  const { tables } = host.resources;
  let isStored: boolean | undefined;
  return {
    speed: (puzzle.isClassic ? PATTERN_SPEEDS : PAINTED_SPEEDS)[tier],
    msPerNode: KERNEL_MS_PER_NODE,
    setup() {
      const recipe = tables.recipeOf(puzzle, tier);
      if (tables.has(recipe)) return { ms: 0, bytes: recipe.bytes };
      isStored ??= host.store?.has(recipe.name) === true;
      const ms = (isStored ? recipe.bytes * LOAD_MS_PER_BYTE : recipe.buildMs) + puzzle.cells * START_MS_PER_CELL;
      return { ms, bytes: recipe.bytes + (isStored ? 0 : recipe.buildBytes) };
    },
    *prober(meter) {
      const prober = yield* tables.prober(puzzle, tier, host, meter);
      isStored = undefined;
      return prober;
    },
  };
}

/** From the least set-up to the fastest search. */
function methodsFor(puzzle: Puzzle, { tables, heuristic }: Settings, host: Host): Method[] {
  const tiers =
    tables === "auto" ? TIERS.filter((tier) => tier !== "huge" || (puzzle.isClassic && hasHugeTier(puzzle))) : [tables];
  const patterns = tiers.map((tier) => tableMethod(puzzle, tier, host));
  if (heuristic === "pattern-database") return patterns;
  if (puzzle.cells > MAX_PATTERN_CELLS) return [plainMethod(puzzle)];
  if (tables !== "auto") return patterns;
  return [
    plainMethod(puzzle),
    ...(puzzle.isClassic && puzzle.cells <= MAX_TABLE_CELLS ? [distanceMethod(puzzle, host)] : patterns),
  ];
}

/** The ways to search the boards of one goal, and what has been spent on such boards so far. */
export class TablePolicy {
  methods: readonly Method[];
  readonly history: History;
  /** The last one that was chosen. */
  prober?: Prober;

  constructor(
    private readonly puzzle: Puzzle,
    settings: Settings,
    host: Host,
  ) {
    this.methods = methodsFor(puzzle, settings, host);
    this.history = cached(host.resources.histories, tableKey(puzzle), () => ({ work: 0, boards: 0 }));
  }

  /** Gives up a method that turned out not to run here. The plain search always does. */
  drop(method: Method): void {
    const others = this.methods.filter((each) => each !== method);
    this.methods = others.length > 0 ? others : [plainMethod(this.puzzle)];
  }
}

/**
 * Decides, before each round on one board, whether a table is worth its set-up. As with renting skis, the work to
 * come is taken to be like the work so far: as much again, and the mean for each board that waits.
 */
export class TableChoice {
  private current?: { method: Method; prober: Prober };
  private recordedNodes = 0;

  constructor(
    private readonly policy: TablePolicy,
    private readonly meter: Meter,
    private readonly waiting: number,
  ) {}

  *prober(expectedNodes: number): Work<Prober> {
    const { policy, meter } = this;
    if (!this.current) policy.history.boards++;
    this.recordWork();
    for (;;) {
      const method = this.cheapest(expectedNodes);
      if (method === this.current?.method) return this.current.prober;
      this.current = undefined;
      try {
        const prober = yield* method.prober(meter);
        if (prober) {
          this.current = { method, prober };
          policy.prober = prober;
          return prober;
        }
      } catch (error) {
        if (!(error instanceof OutOfMemory) || method === policy.methods[0]) throw error;
      }
      policy.drop(method);
    }
  }

  recordWork(): void {
    const { msPerNode = 0, speed = 0 } = this.current?.method ?? {};
    this.policy.history.work += (this.meter.nodes - this.recordedNodes) * msPerNode * speed;
    this.recordedNodes = this.meter.nodes;
  }

  private cheapest(expectedNodes: number): Method {
    const { meter, waiting } = this;
    const { methods, history } = this.policy;
    if (methods.length === 1) return methods[0];
    const fitting = methods
      .map((method) => ({ method, ...method.setup() }))
      .filter(({ bytes }) => bytes <= meter.bytesLeft + meter.tableBytes);
    const base = fitting.findLast(({ ms }) => ms === 0)?.method ?? methods[0];
    const { msPerNode, speed } = this.current?.method ?? base;
    const certain = history.work + expectedNodes * msPerNode * speed;
    const likely = certain * (1 + waiting / history.boards);
    let best = base;
    let bestMs = likely / base.speed;
    for (const { method, ms } of fitting) {
      if (method.speed <= base.speed) continue;
      if (waiting >= (method.sureBatch ?? Infinity)) return method;
      const totalMs = ms + likely / method.speed;
      if (totalMs > bestMs || ms * EVIDENCE > certain / base.speed || ms * 2 > meter.msLeft) continue;
      [best, bestMs] = [method, totalMs];
    }
    return best;
  }
}
