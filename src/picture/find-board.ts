import type { Size } from "../puzzle/board.js";
import { findBlank } from "./blank.js";
import { type Corners, checkCorners, cornersOfBox, extentOf, isProper, mapCorners, projectionOnto } from "./corners.js";
import { edgesOf } from "./edges.js";
import { findGrid, type Grid, type GridSearch } from "./grid.js";
import {
  checkOptions,
  checkPicture,
  checkRoomFor,
  MAX_CELLS_A_SIDE,
  MIN_CELL_PIXELS,
  MIN_CELLS_A_SIDE,
  type Picture,
  type SizeInput,
  toPictureSize,
} from "./image.js";
import { resample, shrunkTo } from "./straighten.js";
import { squareView } from "./tilt.js";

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

/** The longer side of the copy that is searched, in pixels. */
const SEARCH_SIDE = 900;
const CROP_SIDE = 600;
/** A slanted grid must beat the upright one by this factor, since most images are screenshots. */
const SLANT_HANDICAP = 1.15;

/** Proposes whatever is not given of a board's corners, size and blank. It always answers, even if there is no board. */
export function findBoard(image: Picture, given: FindBoardOptions = {}): FoundBoard {
  const picture = checkPicture(image);
  checkOptions(given, "corners", "size");
  const knownCorners = given.corners === undefined ? undefined : checkCorners(given.corners, picture);
  const knownSize = given.size === undefined ? undefined : toPictureSize(given.size);
  const room = knownCorners ? shrunkTo(extentOf(knownCorners), Infinity) : picture;
  checkRoomFor(knownSize ?? toPictureSize(MIN_CELLS_A_SIDE), room, knownCorners ? "area within the corners" : "image");

  const search = {
    columnCounts: knownSize ? [knownSize.width] : countsWithin(room.width),
    rowCounts: knownSize ? [knownSize.height] : countsWithin(room.height),
    fillsImage: knownCorners !== undefined,
  };
  const { corners, size } = knownCorners
    ? { corners: knownCorners, size: knownSize ?? sizeOf(findGrid(edgesOf(cropOf(picture, knownCorners)), search)) }
    : locate(picture, search);
  return { corners, size, blank: findBlank(cropOf(picture, corners), size) };
}

function countsWithin(pixels: number): number[] {
  const most = Math.min(MAX_CELLS_A_SIDE, Math.floor(pixels / MIN_CELL_PIXELS));
  return Array.from({ length: most - MIN_CELLS_A_SIDE + 1 }, (_, index) => MIN_CELLS_A_SIDE + index);
}

const sizeOf = ({ columns, rows }: Grid): Size => ({ width: columns.cells, height: rows.cells });
const wholeOf = ({ width, height }: Size): Corners => cornersOfBox(0, 0, width, height);

function cropOf(image: Picture, corners: Corners, maxSide = CROP_SIDE): Picture {
  return resample(image, corners, shrunkTo(extentOf(corners), maxSide));
}

/** Looks for a grid in the image as it is and, if its edges lean, in a view that sets them square. */
function locate(image: Picture, search: GridSearch): Omit<FoundBoard, "blank"> {
  const small = cropOf(image, wholeOf(image), SEARCH_SIDE);
  const placed = ({ columns, rows }: Grid, view: Corners): Corners => {
    const project = projectionOnto(view);
    const scaled = (position: number, from: number, to: number): number =>
      Math.max(0, Math.min(to, (position * to) / from));
    return mapCorners(cornersOfBox(columns.start, rows.start, columns.end, rows.end), (corner) => {
      const { x, y } = project(corner.x / small.width, corner.y / small.height);
      return { x: scaled(x, small.width, image.width), y: scaled(y, small.height, image.height) };
    });
  };
  const upright = findGrid(edgesOf(small), search);
  const view = squareView(small);
  if (view) {
    const slanted = findGrid(edgesOf(resample(small, view, small)), search);
    const corners = placed(slanted, view);
    if (slanted.score > SLANT_HANDICAP * Math.max(0, upright.score) && isProper(corners))
      return { corners, size: sizeOf(slanted) };
  }
  return { corners: placed(upright, wholeOf(small)), size: sizeOf(upright) };
}
