import { type Edges, widened } from "./edges.js";

/** Evenly spaced lines: a board's columns, or its rows. */
export interface Comb {
  readonly start: number;
  readonly end: number;
  readonly cells: number;
}

const MOST_PEAKS = 60;
const COMBS_FOR_EACH_COUNT = 50;
/** The image's border may be a board's too. */
const BORDER_STRENGTH = 0.5;
/** How far fitting may move a comb's end, as a share of a cell. */
const PLAY = 0.12;
/** How far a tile's edge, or its bevel's, may be from its cell's. */
export const DEEPEST_EDGE = 0.08;

export const pitchOf = ({ start, end, cells }: Comb): number => (end - start) / cells;
export const lineOf = (comb: Comb, index: number): number => comb.start + index * pitchOf(comb);

/** The profile of the edges that run along one of a comb's cells, short of its corners, which may be round. */
export function alongCell(edges: Edges, comb: Comb, cell: number): Float32Array {
  return edges.profile(lineOf(comb, cell + 0.08), lineOf(comb, cell + 0.92));
}

/** The combs whose lines lie best on long edges, wherever along them those are. */
export function likelyCombs(edges: Edges, counts: number[], admits: (comb: Comb) => boolean): Comb[] {
  const strength = longEdges(edges);
  const near = widened(strength, 3);
  const ends = peaksOf(strength);
  const rate = (comb: Comb): number => {
    let [sum, weakest] = [0, 1];
    for (let index = 0; index <= comb.cells; index++) {
      const value = near[Math.round(lineOf(comb, index))];
      sum += value;
      weakest = Math.min(weakest, value);
    }
    return sum / (comb.cells + 1) + weakest + (0.2 * (comb.end - comb.start)) / edges.breadth;
  };
  return counts.flatMap((cells) => {
    const whole = { start: 0, end: edges.breadth, cells };
    const rated = ends
      .flatMap((start, index) => ends.slice(index + 1).map((end) => ({ start, end, cells })))
      .filter(admits)
      .map((comb) => ({ comb, rating: rate(comb) }))
      .sort((a, b) => b.rating - a.rating);
    const chosen = [whole];
    for (const { comb } of rated) {
      if (chosen.length > COMBS_FOR_EACH_COUNT) break;
      const slack = 0.05 * pitchOf(comb);
      if (!chosen.some(({ start, end }) => Math.abs(start - comb.start) < slack && Math.abs(end - comb.end) < slack))
        chosen.push(comb);
    }
    return chosen;
  });
}

/** For each position, its best stretch of about the length of a small board. */
function longEdges(edges: Edges): Float32Array {
  const stretch = 0.4 * Math.min(edges.breadth, edges.length);
  const best = new Float32Array(edges.breadth + 1);
  for (let from = 0; from + stretch <= edges.length; from += stretch / 4)
    edges.profile(from, from + stretch).forEach((value, position) => {
      best[position] = Math.max(best[position], value);
    });
  best[0] = best[edges.breadth] = BORDER_STRENGTH;
  return best;
}

function peaksOf(strength: Float32Array): number[] {
  const highest = widened(strength, 2);
  const peaks = [...strength.keys()].filter((at) => strength[at] > 0 && strength[at] === highest[at]);
  const strongest = peaks.sort((a, b) => strength[b] - strength[a]).slice(0, MOST_PEAKS);
  return [...new Set([0, ...strongest, strength.length - 1])].sort((a, b) => a - b);
}

/**
 * Moves a comb's ends until every cell has edges at the same depths on both of its sides.
 * That puts the lines in the middle of the gaps, and tells the tiles' outer edges from a frame's.
 */
export function fitted(comb: Comb, profile: Float32Array): Comb {
  const last = profile.length - 1;
  const roots = profile.map((value) => Math.sqrt(value));
  roots[0] = roots[last] = Math.sqrt(BORDER_STRENGTH);
  const rootAt = (position: number): number => {
    const before = Math.min(last - 1, Math.floor(position));
    return roots[before] + (position - before) * (roots[before + 1] - roots[before]);
  };
  const pitch = pitchOf(comb);
  const step = Math.max(0.5, pitch / 150);
  const symmetry = (start: number, end: number): number => {
    const width = (end - start) / comb.cells;
    let total = 0;
    for (let depth = 0; depth <= DEEPEST_EDGE * pitch; depth += step) {
      let [near, far] = [0, 0];
      for (let cell = 0; cell < comb.cells; cell++) {
        near += rootAt(start + cell * width + depth);
        far += rootAt(end - cell * width - depth);
      }
      // Cubed, so that one depth at which all cells agree outweighs many at which a few do.
      const both = near * far;
      total += both * both * both;
    }
    // A frame has straight edges too, so of two fits that are about as good the inner one wins.
    // That matters most where there are few inner lines to settle it.
    return total / width ** (9 / comb.cells);
  };
  const play = step * Math.floor((PLAY * pitch) / step);
  let [best, most] = [comb, symmetry(comb.start, comb.end)];
  for (let start = Math.max(0, comb.start - play); start <= comb.start + play; start += step)
    for (let end = Math.min(last, comb.end + play); end >= comb.end - play; end -= step) {
      const value = symmetry(start, end);
      if (value > most) [best, most] = [{ start, end, cells: comb.cells }, value];
    }
  return best;
}
