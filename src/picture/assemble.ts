import { parityClass } from "../puzzle/parity.js";
import { type Arrangement, cornerCells, costOf, type Evidence, swapped } from "./arrangement.js";
import { beamSearch } from "./beam.js";
import { cheapest, upTo } from "./numbers.js";
import { rearrangements } from "./rearrangements.js";

export interface Assembly {
  readonly pieces: Arrangement;
  readonly isReachable: boolean;
  /** The pieces that lie elsewhere in an arrangement that is nearly as good. */
  readonly doubtful: readonly number[];
}

/** Games deal boards that can be solved, so an arrangement that cannot be reached must be better by this much. */
const UNREACHABLE = 5;
/** An arrangement that costs less than this more than the best could be the true one. */
const DOUBT = 6;

interface Scored {
  readonly pieces: Arrangement;
  readonly cost: number;
}

/**
 * The best arrangement with the blank in one of `holes`.
 * `kinds` gives each piece the first of those that look like it.
 */
export function assemble(evidence: Evidence, kinds: readonly number[], holes: readonly number[]): Assembly {
  const { size, blank } = evidence;
  const hasLikePieces = kinds.some((kind, piece) => kind !== piece);
  const numbers = kinds.map((_, piece) => (piece === blank ? 0 : piece < blank ? piece + 1 : piece));
  const ownClass = parityClass(numbers, size.width);
  const isReachable = (pieces: Arrangement): boolean =>
    hasLikePieces ||
    parityClass(
      pieces.map((piece) => numbers[piece]),
      size.width,
    ) === ownClass;

  // Every arrangement met that was then within doubt of the best.
  const rivals: Scored[] = [];
  let least = Infinity;
  const consider = (pieces: Arrangement): number => {
    const cost = costOf(evidence, pieces);
    if (cost < least + DOUBT) {
      const rival = { pieces: pieces.slice(), cost: cost + (isReachable(pieces) ? 0 : UNREACHABLE) };
      rivals.push(rival);
      least = Math.min(least, rival.cost);
    }
    return cost;
  };

  const changes = rearrangements(size);
  /** Takes the best change for as long as one helps. */
  const improve = (start: Arrangement): void => {
    const changed = start.slice();
    let best: Scored = { pieces: start, cost: consider(start) };
    for (let from: Scored | undefined; from !== best; ) {
      from = best;
      for (const change of changes) {
        for (let cell = 0; cell < change.length; cell++) changed[cell] = from.pieces[change[cell]];
        const hole = changed.indexOf(blank);
        for (const pieces of holes.includes(hole) ? [changed] : holes.map((cell) => swapped(changed, hole, cell))) {
          const cost = consider(pieces);
          if (cost < best.cost - 1e-9) best = { pieces: pieces.slice(), cost };
        }
      }
    }
  };

  const beams = holes.flatMap((hole) => cornerCells(size).map((start) => beamSearch(evidence, start, hole)));
  for (const pieces of beams.flat()) consider(pieces);
  for (const first of new Map(beams.map(([first]) => [first.join(), first])).values()) improve(first);
  const bestRival = (): Arrangement => cheapest(rivals, ({ cost }) => cost).pieces;
  improve(bestRival());

  const pieces = bestRival();
  const close = rivals.filter(({ cost }) => cost < least + DOUBT);
  const isDisputed = (cell: number): boolean =>
    close.some((rival) => kinds[rival.pieces[cell]] !== kinds[pieces[cell]]);
  const doubtful = upTo(pieces.length)
    .filter(isDisputed)
    .map((cell) => pieces[cell]);
  return { pieces, isReachable: isReachable(pieces), doubtful: doubtful.filter((piece) => piece !== blank) };
}
