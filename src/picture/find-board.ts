import type { SizeInput } from "../notation/size.js";
import type { Size } from "../puzzle/board.js";
import { checkOptions } from "../runtime/check-option.js";
import { findBlank } from "./blank.js";
import { type Corners, checkCorners } from "./corners.js";
import { edgesOf } from "./edges.js";
import { findGrid } from "./grid.js";
import {
  checkPicture,
  checkRoomFor,
  MAX_CELLS_A_SIDE,
  MIN_CELL_PIXELS,
  MIN_CELLS_A_SIDE,
  type Picture,
  toPictureSize,
} from "./image.js";
import { locate, sizeOf } from "./locate.js";
import { cropOf, pixelsWithin } from "./straighten.js";

export interface FindBoardOptions {
  corners?: Corners;
  size?: SizeInput;
}

export interface FoundBoard {
  corners: Corners;
  size: Size;
  /** A cell, in reading order. */
  blank: number;
}

/** The longer side of the crop in which the size and the blank are found, in pixels. */
const CROP_SIDE = 600;

/** Proposes whatever is not given of a board's corners, size and blank. It always answers, even if there is no board. */
export function findBoard(image: Picture, given: FindBoardOptions = {}): FoundBoard {
  const picture = checkPicture(image);
  checkOptions(given, "corners", "size");
  const knownCorners = given.corners === undefined ? undefined : checkCorners(given.corners, picture);
  const knownSize = given.size === undefined ? undefined : toPictureSize(given.size);
  const room = knownCorners ? pixelsWithin(knownCorners) : picture;
  checkRoomFor(knownSize ?? toPictureSize(MIN_CELLS_A_SIDE), room, knownCorners ? "area within the corners" : "image");

  const search = {
    columnCounts: knownSize ? [knownSize.width] : countsWithin(room.width),
    rowCounts: knownSize ? [knownSize.height] : countsWithin(room.height),
    fillsImage: knownCorners !== undefined,
  };
  if (!knownCorners) {
    const { corners, size } = locate(picture, search);
    return { corners, size, blank: findBlank(cropOf(picture, corners, CROP_SIDE), size) };
  }
  const crop = cropOf(picture, knownCorners, CROP_SIDE);
  const size = knownSize ?? sizeOf(findGrid(edgesOf(crop), search));
  return { corners: knownCorners, size, blank: findBlank(crop, size) };
}

function countsWithin(pixels: number): number[] {
  const most = Math.min(MAX_CELLS_A_SIDE, Math.floor(pixels / MIN_CELL_PIXELS));
  return Array.from({ length: most - MIN_CELLS_A_SIDE + 1 }, (_, index) => MIN_CELLS_A_SIDE + index);
}
