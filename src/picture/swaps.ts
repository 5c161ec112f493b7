import { BLANK, type Board, type Size, sameSize, sameTiles } from "../puzzle/board.js";
import { checkOptions, refuse } from "../runtime/check-option.js";
import { type Arrangement, costOf, type Evidence, swapped } from "./arrangement.js";
import { checkBoardPicture, examine } from "./evidence.js";
import { type Picture, toPictureSize } from "./image.js";
import { upTo } from "./numbers.js";

export interface SwapOptions {
  /** The pieces as the image shows them. */
  board: Board;
  /** The same numbers, where the pieces are thought to belong. */
  goal: Board;
  /** The finished picture. */
  reference?: Picture;
}

const SUGGESTIONS = 3;

/** The pairs of the board's cells whose pieces should most likely trade places in the goal, likeliest first. */
export function likelySwaps(image: Picture, options: SwapOptions): [number, number][] {
  const { board, goal, reference } = checkOptions(options, "board", "goal", "reference");
  const size = checkBoards(board, goal);
  const picture = checkBoardPicture(image, size);
  const finished = reference === undefined ? undefined : checkBoardPicture(reference, size, "reference");
  const evidence = examine(picture, size, board.tiles.indexOf(BLANK), finished);
  return rankedSwaps(evidence, arrangementOf(board, goal), board.tiles).slice(0, SUGGESTIONS);
}

/** All pairs of pieces of different kinds, by the cost once they have traded places. */
export function rankedSwaps(evidence: Evidence, pieces: Arrangement, kinds: readonly number[]): [number, number][] {
  const movable = upTo(pieces.length).filter((piece) => piece !== evidence.blank);
  return movable
    .flatMap((a) => movable.filter((b) => a < b && kinds[a] !== kinds[b]).map((b): [number, number] => [a, b]))
    .map((pair) => ({
      pair,
      cost: costOf(evidence, swapped(pieces, pieces.indexOf(pair[0]), pieces.indexOf(pair[1]))),
    }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ pair }) => pair);
}

/** Like tiles take their places in reading order. */
function arrangementOf(board: Board, goal: Board): Arrangement {
  const unplaced = [...board.tiles];
  return Uint8Array.from(goal.tiles, (tile) => {
    const piece = unplaced.indexOf(tile);
    unplaced[piece] = -1;
    return piece;
  });
}

function checkBoards(board: Board, goal: Board): Size {
  for (const [role, each] of Object.entries({ board, goal })) {
    const isTile = (tile: number): boolean => Number.isInteger(tile) && tile >= 0;
    const { width, height, tiles } = each ?? {};
    if (!Array.isArray(tiles) || tiles.length !== width * height || !Array.from(tiles).every(isTile))
      refuse(`${role} must be { width, height, tiles }, with a whole number for each cell`);
  }
  const size = toPictureSize(board);
  const sorted = ({ tiles }: Board): number[] => [...tiles].sort((a, b) => a - b);
  if (!sameSize(board, goal) || !sameTiles(sorted(board), sorted(goal)))
    refuse("board and goal must have the same size and the same tiles");
  if (board.tiles.filter((tile) => tile === BLANK).length !== 1) refuse("board must have one blank, written 0");
  return size;
}
