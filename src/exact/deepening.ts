import type { Tiles } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Meter } from "../runtime/meter.js";
import { ready, type Work, whileWanted } from "../runtime/work.js";
import type { Prober } from "./prober.js";

/** Picks the prober for the next round, given the nodes that it may take. */
export type ProberChoice = (expectedNodes: number) => Work<Prober>;

interface Deepened {
  /** Absent when there is no solution within the length allowed. */
  moves?: number[];
  /** The last one used. */
  prober: Prober;
}

/** A usual ratio between the nodes of two rounds. */
const GROWTH = 6;
/** Rounds smaller than this are not skipped: they cost nothing, and show what tables a later one will need. */
const LEAST_SKIPPED_NODES = 4000;
/** A bound that is more rounds ahead than this is out of reach for now, and may be false. */
const MOST_SKIPPED = 8;

export function always(prober: Prober): ProberChoice {
  return () => ready(prober);
}

/**
 * IDA* over any prober: searches within a bound, and raises it to the next possible length until a solution turns up.
 * It skips ahead to a bound that the caller claims. A round that fails there proves as much as it ever does, while a
 * solution may not be a shortest one: that goes to `onEarly`, and the search goes on below it.
 */
export function* deepen(
  puzzle: Puzzle,
  start: Tiles,
  choose: ProberChoice,
  meter: Meter,
  maxLength = Infinity,
  onEarly?: (moves: number[], prober: Prober) => void,
): Work<Deepened> {
  const roundUp = (length: number): number => puzzle.roundUpToLength(start, length);
  const longestOfUse = (): number => Math.min(most, (meter.bestLength ?? Infinity) - 1);
  let most = maxLength;
  let bound = 0;
  let lastNodes = 0;
  let growth = GROWTH;
  let prober: Prober | undefined;
  while (!prober || bound <= most) {
    const stride = roundUp(bound + 1) - bound;
    const ahead = Math.floor((Math.min(roundUp(meter.standingClaim), longestOfUse()) - bound) / stride);
    let skipped = lastNodes >= LEAST_SKIPPED_NODES && ahead > 0 && ahead <= MOST_SKIPPED ? ahead : 0;
    let expectedNodes = lastNodes * GROWTH * growth ** skipped;
    const chosen: Prober = yield* choose(expectedNodes);
    if (chosen !== prober) {
      bound = roundUp(Math.max(bound, chosen.estimate(start)));
      lastNodes = expectedNodes = skipped = 0;
      prober = chosen;
    }
    if (prober.admissible) meter.prove(bound);
    if (bound > most) break;

    const before = meter.nodes;
    const budget = bound + skipped * stride;
    const round = prober.firstWithin({ tiles: start, budget }, meter, expectedNodes);
    // A beam may find a solution within the budget meanwhile.
    const isWanted = (): boolean => budget <= longestOfUse();
    const moves = yield* skipped ? whileWanted(round, isWanted) : round;
    if (moves && !skipped) return { moves, prober };
    if (moves) {
      most = puzzle.metric.lengthOf(moves) - 1;
      onEarly?.(moves, prober);
    } else if (!skipped || isWanted()) {
      growth = Math.min(GROWTH, (meter.nodes - before + 1) / lastNodes);
      lastNodes = meter.nodes - before;
      bound = roundUp(budget + 1);
      if (prober.admissible) meter.prove(bound);
    }
  }
  return { prober };
}
