import { alongCell, type Comb, DEEPEST_EDGE, lineOf, pitchOf } from "./combs.js";
import { type EdgePair, type Edges, widened } from "./edges.js";
import { mean } from "./numbers.js";

export interface Grid {
  readonly columns: Comb;
  readonly rows: Comb;
}

export interface RatedGrid extends Grid {
  /** Grids of different sizes and places can be compared by this. */
  readonly rating: number;
}

/** An edge counts no more for standing out beyond this, so that a few bold ones cannot make up for missing ones. */
const CLEAR_EDGE = 0.4;
/** What the image's border counts for as a tile's edge. A tight crop may have cut that off. */
const BORDER = 0.75;
/** Below this clarity, a grid is likely to be chance however large it is. */
const FAINT = 0.6;
/** What else a rating counts, against a clarity of at most 1. These were fitted to the benchmark's tuning half. */
const WEIGHTS = {
  faintness: 1,
  undivided: 0.5,
  strayLine: 0.35,
  cells: 0.39,
  cellArea: 0.26,
  square: 0.13,
  wholeImage: 0.17,
};

/**
 * A grid gains by having more cells and larger ones, and loses by unclear sides. So a further row pays only if it is
 * about as clear as the rest, which a row of buttons seldom is.
 */
export function rated({ columns, rows }: Grid, { upright, level }: EdgePair): RatedGrid {
  const [across, down] = [sidesOf(columns, rows, upright), sidesOf(rows, columns, level)];
  const clarity = (across.clarity + down.clarity) / 2;
  const [width, height] = [pitchOf(columns), pitchOf(rows)];
  const rating =
    clarity -
    WEIGHTS.faintness * Math.max(0, FAINT - clarity) -
    WEIGHTS.undivided * Math.max(0, clarity / 2 - Math.min(across.leastDivided, down.leastDivided)) -
    WEIGHTS.strayLine * Math.max(strayLine(columns, rows, upright), strayLine(rows, columns, level)) +
    WEIGHTS.cells * Math.log(columns.cells * rows.cells) +
    WEIGHTS.cellArea * Math.log(width * height) +
    Math.max(0, WEIGHTS.square - Math.abs(Math.log(width / height))) +
    (fills(columns, upright) && fills(rows, level) ? WEIGHTS.wholeImage : 0);
  return { columns, rows, rating };
}

const fills = ({ start, end }: Comb, { breadth }: Edges): boolean => end - start > 0.97 * breadth;

interface Sides {
  /** The share of the cells' sides at which a tile's edge shows. */
  clarity: number;
  /** The clarity between neighbours in the strip of cells where it is least. Empty space beside a board has none. */
  leastDivided: number;
}

/** Tiles are alike, so their edges must all be at one depth in their cells. The best depth counts. */
function sidesOf(comb: Comb, crossing: Comb, edges: Edges): Sides {
  const depths = 1 + Math.max(2, Math.round(DEEPEST_EDGE * pitchOf(comb)));
  const totals = new Float32Array(depths);
  let leastDivided = 1;
  for (let strip = 0; strip < crossing.cells; strip++) {
    const profile = widened(alongCell(edges, crossing, strip), 1);
    const inner = new Float32Array(depths);
    for (let cell = 0; cell < comb.cells; cell++) {
      const inside = insideOf(profile, comb, cell);
      const usual = mean(inside);
      for (const index of [cell, cell + 1]) {
        const line = Math.round(lineOf(comb, index));
        const least = line <= 2 || line >= edges.breadth - 2 ? BORDER : 0;
        for (let depth = 0; depth < depths; depth++) {
          const edge = profile[index === cell ? line + depth : line - depth] - 0.9 * usual;
          const value = Math.max(least, Math.min(1, edge / CLEAR_EDGE));
          totals[depth] += value;
          if (index > 0 && index < comb.cells) inner[depth] += value;
        }
      }
    }
    leastDivided = Math.min(leastDivided, Math.max(...inner) / (2 * comb.cells - 2));
  }
  return { clarity: Math.max(...totals) / (2 * comb.cells * crossing.cells), leastDivided };
}

/** The strongest edge that runs through a whole row of cells. Shuffled pieces have none, and buttons do. */
function strayLine(comb: Comb, crossing: Comb, edges: Edges): number {
  const profile = widened(edges.profile(crossing.start, crossing.end), 1);
  return Math.max(...Array.from({ length: comb.cells }, (_, cell) => Math.max(...insideOf(profile, comb, cell))));
}

/** The part of a cell that is clear of its bevels, and of their blur. */
function insideOf(profile: Float32Array, comb: Comb, cell: number): Float32Array {
  const margin = Math.min(0.4, 0.1 + 2.5 / pitchOf(comb));
  return profile.subarray(Math.round(lineOf(comb, cell + margin)), Math.round(lineOf(comb, cell + 1 - margin)) + 1);
}
