import type { Size } from "../puzzle/board.js";
import { type Comb, fitted, likelyCombs, lineOf, pitchOf } from "./combs.js";
import { type EdgePair, type Edges, widened } from "./edges.js";
import { MIN_CELL_PIXELS } from "./image.js";

export interface Grid {
  readonly columns: Comb;
  readonly rows: Comb;
  /** The evidence for it. Grids of different sizes and places can be compared. */
  readonly score: number;
}

export interface GridSearch {
  columnCounts: number[];
  rowCounts: number[];
  /** The board is known to fill the image, give or take a frame. */
  fillsImage: boolean;
}

/** How far an edge may be from its line, as a share of a cell. */
const LEEWAY = 0.045;
/** The side of a cell counts against a grid unless its edge stands out by this much. */
const PAR = 0.15;
/** It counts no more for standing out beyond this, so that a few bold edges cannot make up for missing ones. */
const CLEAR = 0.35;
/** What the image's border counts for, as the side of a cell. */
const BORDER = 0.05;
const MOST_OBLONG = 2.1;
const FINALISTS = 8;

/** The upright grid that has the most evidence of edges round each of its cells. */
export function findGrid({ upright, level }: EdgePair, { columnCounts, rowCounts, fillsImage }: GridSearch): Grid {
  const image = { width: upright.breadth, height: level.breadth };
  const candidates = (edges: Edges, crossing: Edges, counts: number[]): Candidate[] => {
    const leastSpan = fillsImage ? 0.85 * edges.breadth : 0.12 * Math.min(image.width, image.height);
    const leastPitch = Math.max(MIN_CELL_PIXELS, 0.04 * Math.min(image.width, image.height));
    const admits = (comb: Comb): boolean => comb.end - comb.start >= leastSpan && pitchOf(comb) >= leastPitch;
    return likelyCombs(edges, counts, admits).map((comb) => candidate(comb, crossing));
  };
  const allRows = candidates(level, upright, rowCounts);
  const finalists = candidates(upright, level, columnCounts)
    .map((columns) => best(allRows.map((rows) => gridOf(columns, rows, image))))
    .sort((a, b) => b.score - a.score)
    .slice(0, FINALISTS);
  return best(
    finalists.map((rough) => {
      const columns = fitted(rough.columns, upright.profile(rough.rows.start, rough.rows.end));
      const rows = fitted(rough.rows, level.profile(columns.start, columns.end));
      return gridOf(candidate(columns, level), candidate(rows, upright), image);
    }),
  );
}

const best = (grids: Grid[]): Grid => grids.reduce((a, b) => (b.score > a.score ? b : a));

interface Candidate {
  comb: Comb;
  /** The evidence for a line that crosses all of this comb's cells, at each position. */
  crossings: Float32Array;
}

function candidate(comb: Comb, crossing: Edges): Candidate {
  const pitch = pitchOf(comb);
  const crossings = new Float32Array(crossing.breadth + 1);
  for (let cell = 0; cell < comb.cells; cell++) {
    const profile = crossing.profile(lineOf(comb, cell + 0.08), lineOf(comb, cell + 0.92));
    const near = widened(profile, Math.max(2, Math.round(LEEWAY * pitch)));
    const usual = blurred(near, Math.round(pitch / 2));
    for (let at = 0; at < near.length; at++) crossings[at] += Math.min(CLEAR, near[at] - 0.7 * usual[at]) - PAR;
  }
  for (const border of [0, crossing.breadth]) crossings[border] = Math.max(crossings[border], BORDER * comb.cells);
  return { comb, crossings };
}

/** Each value becomes the mean of those within `radius` of it. */
function blurred(values: Float32Array, radius: number): Float32Array {
  const totals = new Float32Array(values.length + 1);
  for (let at = 0; at < values.length; at++) totals[at + 1] = totals[at] + values[at];
  const means = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const from = Math.max(0, at - radius);
    const to = Math.min(values.length, at + radius + 1);
    means[at] = (totals[to] - totals[from]) / (to - from);
  }
  return means;
}

function gridOf(columns: Candidate, rows: Candidate, image: Size): Grid {
  const [width, height] = [pitchOf(columns.comb), pitchOf(rows.comb)];
  const oblong = Math.abs(Math.log(width / height));
  const fills = ({ start, end }: Comb, side: number): boolean => end - start > 0.97 * side;
  const isWhole = fills(columns.comb, image.width) && fills(rows.comb, image.height);
  const evidence =
    evidenceFor(columns.comb, rows.crossings) +
    evidenceFor(rows.comb, columns.crossings) +
    (isWhole ? 0.5 : 0) -
    1 * Math.min(oblong, 0.3) -
    20 * Math.max(0, oblong - Math.log(MOST_OBLONG));
  // A long edge is less likely to be there by chance than a short one.
  const score = evidence * (width * height) ** 0.25;
  return { columns: columns.comb, rows: rows.comb, score };
}

/** Any box has outer lines, so they count for less than inner ones, unless they are missing. */
function evidenceFor(comb: Comb, crossings: Float32Array): number {
  let sum = 0;
  for (let index = 0; index <= comb.cells; index++) {
    const value = crossings[Math.round(lineOf(comb, index))];
    const isOuter = index === 0 || index === comb.cells;
    sum += value < 0 ? 2.5 * value : isOuter ? 1 * value : value;
  }
  return sum;
}
