import type { Board, Size } from "slidewise";
import type { Reading } from "./photo.js";

export function readingOf({ board, goal, unsure }: { board: Board; goal: Board; unsure: number[] }): Reading {
  const left: (number | undefined)[] = [...board.tiles];
  const guess = goal.tiles.map((tile) => {
    const piece = left.indexOf(tile);
    left[piece] = undefined;
    return piece;
  });
  return { looks: board, guess, unsure, swaps: [] };
}

/** The piece in each cell of the goal. */
export function piecesOf({ guess, swaps }: Reading): number[] {
  return swaps.reduce((pieces, [a, b]) => pieces.map((piece) => (piece === a ? b : piece === b ? a : piece)), guess);
}

/** Numbers the tiles in the goal's reading order. Like tiles share a number. */
export function puzzleOf(reading: Reading): { board: Board; goal: Board } {
  const { looks } = reading;
  const pieces = piecesOf(reading);
  const inOrder = [...new Set(pieces.map((piece) => looks.tiles[piece]))].filter(Boolean);
  const tiles = looks.tiles.map((look) => inOrder.indexOf(look) + 1);
  return { board: { ...looks, tiles }, goal: { ...looks, tiles: pieces.map((piece) => tiles[piece]) } };
}

/** A new reading that makes the same guess as one that the person corrected gets those corrections. */
export function withCorrections(reading: Reading, corrected?: Reading): Reading {
  const isSame = corrected && hasSameCells(reading, corrected) && String(reading.guess) === String(corrected.guess);
  return isSame ? { ...reading, swaps: corrected.swaps } : reading;
}

export function hasSameCells({ looks: a }: Reading, { looks: b }: Reading): boolean {
  return sameSize(a, b) && a.tiles.indexOf(0) === b.tiles.indexOf(0);
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
