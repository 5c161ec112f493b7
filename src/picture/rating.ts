import { alongCell, type Comb, DEEPEST_EDGE, lineOf, pitchOf } from "./combs.js";
import { type EdgePair, type Edges, widened } from "./edges.js";

export interface Grid {
  readonly columns: Comb;
  readonly rows: Comb;
}

export interface RatedGrid extends Grid {
  /** The share of the cells' sides at which a tile's edge shows. */
  readonly clarity: number;
  /** Grids of different sizes and places can be compared by this. */
  readonly rating: number;
}

/** An edge counts no more for standing out beyond this, so that a few bold ones cannot make up for missing ones. */
const CLEAR_EDGE = 0.4;
/** What the image's border counts for as a tile's edge. A tight crop may have cut that off. */
const BORDER = 0.75;
/** What else a rating counts, against a clarity of at most 1. These were fitted to the benchmark's tuning half. */
const WEIGHTS = { strayLine: 0.35, cells: 0.39, cellArea: 0.26, square: 0.13, wholeImage: 0.17 };

/**
 * A grid gains by having more cells and larger ones, and loses by unclear sides. So a further row pays only if it is
 * about as clear as the rest, which a row of buttons seldom is.
 */
export function rated({ columns, rows }: Grid, { upright, level }: EdgePair): RatedGrid {
  const clarity = (clarityOf(columns, rows, upright) + clarityOf(rows, columns, level)) / 2;
  const [width, height] = [pitchOf(columns), pitchOf(rows)];
  const rating =
    clarity -
    WEIGHTS.strayLine * Math.max(strayLine(columns, rows, upright), strayLine(rows, columns, level)) +
    WEIGHTS.cells * Math.log(columns.cells * rows.cells) +
    WEIGHTS.cellArea * Math.log(width * height) +
    Math.max(0, WEIGHTS.square - Math.abs(Math.log(width / height))) +
    (fills(columns, upright) && fills(rows, level) ? WEIGHTS.wholeImage : 0);
  return { columns, rows, clarity, rating };
}

const fills = ({ start, end }: Comb, { breadth }: Edges): boolean => end - start > 0.97 * breadth;

/** Tiles are alike, so their edges must all be at one depth in their cells. The best depth counts. */
function clarityOf(comb: Comb, crossing: Comb, edges: Edges): number {
  const totals = new Float32Array(1 + Math.max(2, Math.round(DEEPEST_EDGE * pitchOf(comb))));
  for (let strip = 0; strip < crossing.cells; strip++) {
    const profile = widened(alongCell(edges, crossing, strip), 1);
    for (let cell = 0; cell < comb.cells; cell++) {
      const inside = insideOf(profile, comb, cell);
      const usual = inside.reduce((sum, value) => sum + value, 0) / inside.length;
      for (const inward of [1, -1]) {
        const line = Math.round(lineOf(comb, inward > 0 ? cell : cell + 1));
        const least = line <= 2 || line >= edges.breadth - 2 ? BORDER : 0;
        for (let depth = 0; depth < totals.length; depth++)
          totals[depth] += Math.max(least, Math.min(1, (profile[line + inward * depth] - 0.9 * usual) / CLEAR_EDGE));
      }
    }
  }
  return Math.max(...totals) / (2 * comb.cells * crossing.cells);
}

/** The strongest edge that runs through a whole row of cells. Shuffled pieces have none, and buttons do. */
function strayLine(comb: Comb, crossing: Comb, edges: Edges): number {
  const profile = widened(edges.profile(crossing.start, crossing.end), 1);
  return Math.max(...Array.from({ length: comb.cells }, (_, cell) => Math.max(...insideOf(profile, comb, cell))));
}

function insideOf(profile: Float32Array, comb: Comb, cell: number): Float32Array {
  return profile.subarray(Math.round(lineOf(comb, cell + 0.12)), Math.round(lineOf(comb, cell + 0.88)) + 1);
}
