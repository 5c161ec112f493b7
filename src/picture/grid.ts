import { alongCell, type Comb, fitted, likelyCombs, lineOf, pitchOf } from "./combs.js";
import { blurred, type EdgePair, type Edges, widened } from "./edges.js";
import { type Grid, type RatedGrid, rated } from "./rating.js";

export interface GridSearch {
  columnCounts: number[];
  rowCounts: number[];
  /** The board is known to fill the image, give or take a frame. */
  fillsImage: boolean;
}

/** The least side of a board, and of a cell, as shares of the image's shorter side. */
const LEAST_SPAN = 0.12;
const LEAST_PITCH = 0.04;
/** A cell's longer side over its shorter. */
const MOST_OBLONG = 2.1;
/** How far an edge may be from a line that has not been fitted, as a share of a cell. */
const LEEWAY = 0.045;
/** The side of a cell counts against a grid unless its edge stands out by `PAR`, and gains nothing past `CLEAR`. */
const PAR = 0.15;
const CLEAR = 0.35;
const FINALISTS = 48;
const FINALISTS_WITH_SAME_COLUMNS = 8;

/** Pairs likely columns with likely rows by a quick score, then fits the best pairs and rates them with care. */
export function findGrid(edges: EdgePair, { columnCounts, rowCounts, fillsImage }: GridSearch): RatedGrid {
  const { upright, level } = edges;
  const shorter = Math.min(upright.breadth, level.breadth);
  const candidates = (own: Edges, crossing: Edges, counts: number[]): Candidate[] => {
    const leastSpan = fillsImage ? 0.85 * own.breadth : LEAST_SPAN * shorter;
    const admits = (comb: Comb): boolean =>
      comb.end - comb.start >= leastSpan && pitchOf(comb) >= Math.max(6, LEAST_PITCH * shorter);
    return likelyCombs(own, counts, admits).map((comb) => candidate(comb, crossing));
  };
  const allRows = candidates(level, upright, rowCounts);
  const pairs = candidates(upright, level, columnCounts).flatMap((columns) =>
    bestOf(
      allRows.map((rows) => paired(columns, rows)),
      FINALISTS_WITH_SAME_COLUMNS,
    ),
  );

  const fits = new Map<Comb, Comb>();
  const fitOnce = (comb: Comb, crossing: Comb, own: Edges): Comb => {
    const fit = fits.get(comb) ?? fitted(comb, own.profile(crossing.start, crossing.end));
    fits.set(comb, fit);
    return fit;
  };
  return bestOf(pairs, FINALISTS)
    .map(({ columns, rows }) =>
      rated({ columns: fitOnce(columns, rows, upright), rows: fitOnce(rows, columns, level) }, edges),
    )
    .reduce((a, b) => (b.rating > a.rating ? b : a));
}

interface Candidate {
  comb: Comb;
  /** At each position, the evidence for a line that crosses all of this comb's cells. */
  crossings: Float32Array;
}

interface Pair extends Grid {
  score: number;
}

const bestOf = (pairs: Pair[], count: number): Pair[] => pairs.sort((a, b) => b.score - a.score).slice(0, count);

function candidate(comb: Comb, crossing: Edges): Candidate {
  const pitch = pitchOf(comb);
  const crossings = new Float32Array(crossing.breadth + 1);
  for (let cell = 0; cell < comb.cells; cell++) {
    const near = widened(alongCell(crossing, comb, cell), Math.max(2, Math.round(LEEWAY * pitch)));
    const usual = blurred(near, Math.round(pitch / 2));
    for (let at = 0; at < near.length; at++) crossings[at] += Math.min(CLEAR, near[at] - 0.7 * usual[at]) - PAR;
  }
  for (const border of [0, crossing.breadth]) crossings[border] = Math.max(crossings[border], 0.05 * comb.cells);
  return { comb, crossings };
}

function paired(columns: Candidate, rows: Candidate): Pair {
  const [width, height] = [pitchOf(columns.comb), pitchOf(rows.comb)];
  const oblong = Math.abs(Math.log(width / height));
  const evidence =
    evidenceFor(columns.comb, rows.crossings) +
    evidenceFor(rows.comb, columns.crossings) -
    Math.min(oblong, 0.3) -
    20 * Math.max(0, oblong - Math.log(MOST_OBLONG));
  // A long edge is less likely to be there by chance than a short one.
  return { columns: columns.comb, rows: rows.comb, score: evidence * Math.sqrt(Math.sqrt(width * height)) };
}

/** A missing line costs more than a clear one earns. */
function evidenceFor(comb: Comb, crossings: Float32Array): number {
  let sum = 0;
  for (let index = 0; index <= comb.cells; index++) {
    const value = crossings[Math.round(lineOf(comb, index))];
    sum += value < 0 ? 2.5 * value : value;
  }
  return sum;
}
