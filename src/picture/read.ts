import type { SizeInput } from "../notation/size.js";
import { BLANK, type Board, type Size } from "../puzzle/board.js";
import { checkOptions, oneOf, refuse, wholeNumber } from "../runtime/check-option.js";
import { type Arrangement, cornerCells } from "./arrangement.js";
import { assemble } from "./assemble.js";
import { findBlank } from "./blank.js";
import { checkBoardPicture, examine, type Findings } from "./evidence.js";
import { type Picture, toPictureSize } from "./image.js";
import { upTo } from "./numbers.js";
import { rankedSwaps } from "./swaps.js";

const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"] as const;
export type Corner = (typeof CORNERS)[number];

export interface ReadOptions {
  size: SizeInput;
  /** The finished picture, at any scale. */
  reference?: Picture;
  /** The cell with no piece. It is found unless given. */
  blank?: number;
  /** Where the finished picture lacks its piece. It is found unless given. */
  goalBlank?: Corner;
}

export interface Reading {
  board: Board;
  /** Numbered in its reading order. Pieces that look alike share a number. */
  goal: Board;
  /** The cells of `board` that a person should check. */
  unsure: number[];
  /** Only if `board` cannot reach `goal`: the two cells whose pieces are most likely confused. */
  mixedUp?: [number, number];
}

/** Works out where each piece belongs, in an image that is cropped to the board. */
export function readPicture(image: Picture, options: ReadOptions): Reading {
  const given = checkOptions(options, "size", "reference", "blank", "goalBlank");
  if (given.size === undefined) refuse('readPicture needs a size, such as 4 or "4x3"');
  const size = toPictureSize(given.size);
  const cells = upTo(size.width * size.height);
  const picture = checkBoardPicture(image, size);
  const reference = given.reference === undefined ? undefined : checkBoardPicture(given.reference, size, "reference");
  const holes = holesFor(size, given.goalBlank);
  const blank =
    given.blank === undefined ? findBlank(picture, size) : wholeNumber("blank", given.blank, 0, cells.length - 1);

  const findings = examine(picture, size, blank, reference);
  const { pieces, isReachable, doubtful } = assemble(findings, findings.kinds, holes);
  const mixedUp = isReachable ? undefined : rankedSwaps(findings, pieces, findings.kinds)[0];
  const { rivalBlanks, isConsistent } = findings;
  const blanks = given.blank === undefined && rivalBlanks.length > 0 ? [blank, ...rivalBlanks] : [];
  const marked = new Set([...doubtful, ...blanks, ...(mixedUp ?? [])]);
  const unsure = cells.filter((cell) => marked.has(cell) || (!isConsistent && cell !== blank));
  return { ...numbered(findings, pieces), unsure, ...(mixedUp && { mixedUp }) };
}

function holesFor(size: Size, corner: Corner | undefined): number[] {
  const cells = cornerCells(size);
  return corner === undefined ? cells : [cells[CORNERS.indexOf(oneOf("goalBlank", corner, CORNERS))]];
}

function numbered({ size, blank, kinds }: Findings, pieces: Arrangement): { board: Board; goal: Board } {
  const inOrder = [...new Set(Array.from(pieces, (piece) => kinds[piece]))].filter((kind) => kind !== blank);
  const tiles = kinds.map((kind) => (kind === blank ? BLANK : inOrder.indexOf(kind) + 1));
  return { board: { ...size, tiles }, goal: { ...size, tiles: Array.from(pieces, (piece) => tiles[piece]) } };
}
