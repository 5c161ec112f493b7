import type { Size } from "../puzzle/board.js";
import { type Comb, fitted, pitchOf } from "./combs.js";
import { type Corners, cornersOfBox, isProper, mapCorners, type Point, projectionOnto } from "./corners.js";
import { edgesOf } from "./edges.js";
import { findGrid, type GridSearch } from "./grid.js";
import { hasRoomFor, type Picture } from "./image.js";
import type { Grid } from "./rating.js";
import { cropOf, pixelsWithin, resample } from "./straighten.js";
import { squareView } from "./tilt.js";

/** The longer sides, in pixels, of the copy that is searched and of the close-up in which the corners are settled. */
const SEARCH_SIDE = 800;
const CLOSE_UP_SIDE = 700;
/** An upright grid rates nearly as well on a board that is turned by a degree, so a slanted one wins a close contest. */
const SLANT_ALLOWANCE = 0.03;

/** A grid in a straightened copy of the part of the image that is within `corners`. */
interface Sighting {
  grid: Grid;
  corners: Corners;
  copy: Size;
}

export const sizeOf = ({ columns, rows }: Grid): Size => ({ width: columns.cells, height: rows.cells });

export function locate(image: Picture, search: GridSearch): { corners: Corners; size: Size } {
  const whole = cornersOfBox(0, 0, image.width, image.height);
  const closer = closeUp(image, sight(image, whole, search));
  const corners = mapCorners(cornersIn(closer), (corner) => within(image, corner));
  const size = sizeOf(closer.grid);
  return { corners: isProper(corners) && hasRoomFor(size, pixelsWithin(corners)) ? corners : whole, size };
}

/** Looks in the image as it is and, if its edges lean, in a view that sets them square. */
function sight(image: Picture, whole: Corners, search: GridSearch): Sighting {
  const copy = cropOf(image, whole, SEARCH_SIDE);
  const upright = findGrid(edgesOf(copy), search);
  const view = squareView(copy);
  if (view) {
    const slanted = findGrid(edgesOf(resample(copy, view, copy)), search);
    const scale = { x: image.width / copy.width, y: image.height / copy.height };
    if (slanted.rating + SLANT_ALLOWANCE > upright.rating)
      return { grid: slanted, corners: mapCorners(view, ({ x, y }) => ({ x: x * scale.x, y: y * scale.y })), copy };
  }
  return { grid: upright, corners: whole, copy };
}

/** Fits the grid again in a sharper copy of the board and a little round it. */
function closeUp(image: Picture, sighting: Sighting): Sighting {
  const { columns, rows } = sighting.grid;
  const padded = (comb: Comb, side: number): Comb => {
    const margin = 0.2 * pitchOf(comb);
    return { ...comb, start: Math.max(0, comb.start - margin), end: Math.min(side, comb.end + margin) };
  };
  const outer = { columns: padded(columns, sighting.copy.width), rows: padded(rows, sighting.copy.height) };
  const corners = cornersIn({ ...sighting, grid: outer });
  const copy = cropOf(image, corners, CLOSE_UP_SIDE);
  const moved = ({ start, end, cells }: Comb, around: Comb, side: number): Comb => {
    const place = (position: number): number => side * ((position - around.start) / (around.end - around.start));
    return { start: place(start), end: place(end), cells };
  };
  const [across, down] = [moved(columns, outer.columns, copy.width), moved(rows, outer.rows, copy.height)];
  const { upright, level } = edgesOf(copy);
  const grid = {
    columns: fitted(across, upright.profile(down.start, down.end)),
    rows: fitted(down, level.profile(across.start, across.end)),
  };
  return { grid, corners, copy };
}

function cornersIn({ grid: { columns, rows }, corners, copy }: Sighting): Corners {
  const project = projectionOnto(corners);
  const box = cornersOfBox(columns.start, rows.start, columns.end, rows.end);
  return mapCorners(box, ({ x, y }) => project(x / copy.width, y / copy.height));
}

function within({ width, height }: Size, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}
