import type { Board } from "slidewise";
import type { Reading } from "./photo.js";

export function readingOf({ board, goal, unsure }: { board: Board; goal: Board; unsure: number[] }): Reading {
  const left: (number | undefined)[] = [...board.tiles];
  const pieces = goal.tiles.map((tile) => {
    const piece = left.indexOf(tile);
    left[piece] = undefined;
    return piece;
  });
  return { looks: board, pieces, unsure };
}

/** Numbers the tiles in the goal's reading order. Like tiles share a number. */
export function puzzleOf({ looks, pieces }: Reading): { board: Board; goal: Board } {
  const inOrder = [...new Set(pieces.map((piece) => looks.tiles[piece]))].filter(Boolean);
  const tiles = looks.tiles.map((look) => inOrder.indexOf(look) + 1);
  return { board: { ...looks, tiles }, goal: { ...looks, tiles: pieces.map((piece) => tiles[piece]) } };
}

/** The person has looked at these two, so they are no longer in doubt. */
export function withSwap(reading: Reading, [a, b]: number[]): Reading {
  return {
    ...reading,
    pieces: reading.pieces.map((piece) => (piece === a ? b : piece === b ? a : piece)),
    unsure: reading.unsure.filter((piece) => piece !== a && piece !== b),
    swapped: [a, b],
  };
}
