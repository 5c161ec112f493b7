import type { Size } from "../puzzle/board.js";
import type { Arrangement, Evidence } from "./arrangement.js";
import { upTo } from "./numbers.js";

const BEAM_WIDTH = 100;
const EMPTY = 255;

interface Attempt {
  readonly pieces: Arrangement;
  readonly unused: readonly number[];
  readonly cost: number;
}

/** Fills the cells outward from the corner `start`, with the blank in `hole`. The cheapest results come first. */
export function beamSearch(evidence: Evidence, start: number, hole: number): Arrangement[] {
  const { size, blank } = evidence;
  const cells = size.width * size.height;
  const pieces = new Uint8Array(cells).fill(EMPTY);
  pieces[hole] = blank;
  let beam: Attempt[] = [{ pieces, unused: upTo(cells).filter((piece) => piece !== blank), cost: 0 }];
  for (const cell of growingSquares(size, start)) if (cell !== hole) beam = extend(evidence, beam, cell);
  return beam.sort((a, b) => a.cost - b.cost).map((attempt) => attempt.pieces);
}

/** In this order most cells have two neighbours to fit, from early on. */
function growingSquares({ width, height }: Size, corner: number): number[] {
  const rank = (cell: number): number => {
    const x = Math.abs((cell % width) - (corner % width));
    const y = Math.abs(Math.floor(cell / width) - Math.floor(corner / width));
    return 100 * Math.max(x, y) + (x > y ? y : 10 + x);
  };
  return upTo(width * height).sort((a, b) => rank(a) - rank(b));
}

function extend(evidence: Evidence, beam: readonly Attempt[], cell: number): Attempt[] {
  const choices = beam[0].unused.length;
  const costs = new Float64Array(beam.length * choices);
  beam.forEach(({ pieces, unused, cost }, index) => {
    for (let choice = 0; choice < choices; choice++)
      costs[index * choices + choice] = cost + costToAdd(evidence, pieces, cell, unused[choice]);
  });
  const limit = costs.slice().sort()[Math.min(costs.length, BEAM_WIDTH) - 1];
  const kept: Attempt[] = [];
  const keep = (cost: number, index: number): void => {
    const { pieces, unused } = beam[Math.floor(index / choices)];
    const filled = pieces.slice();
    filled[cell] = unused[index % choices];
    kept.push({ pieces: filled, unused: unused.filter((piece) => piece !== filled[cell]), cost });
  };
  for (let index = 0; index < costs.length; index++) if (costs[index] < limit) keep(costs[index], index);
  for (let index = 0; index < costs.length && kept.length < BEAM_WIDTH; index++)
    if (costs[index] === limit) keep(limit, index);
  return kept;
}

function costToAdd({ size, across, down, places }: Evidence, pieces: Arrangement, cell: number, piece: number): number {
  const { width } = size;
  const left = cell % width > 0 ? pieces[cell - 1] : EMPTY;
  const right = cell % width < width - 1 ? pieces[cell + 1] : EMPTY;
  const above = cell >= width ? pieces[cell - width] : EMPTY;
  const below = cell + width < pieces.length ? pieces[cell + width] : EMPTY;
  return (
    places[piece][cell] +
    (left === EMPTY ? 0 : across[left][piece]) +
    (right === EMPTY ? 0 : across[piece][right]) +
    (above === EMPTY ? 0 : down[above][piece]) +
    (below === EMPTY ? 0 : down[piece][below])
  );
}
