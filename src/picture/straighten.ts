import type { Size } from "../puzzle/board.js";
import { wholeNumber } from "../runtime/check-option.js";
import { type Corners, checkCorners, extentOf, projectionOnto } from "./corners.js";
import { checkOptions, checkPicture, type Picture } from "./image.js";

export interface StraightenOptions {
  /** A larger crop is averaged down until neither side is longer than this. */
  maxSide?: number;
}

/** The part of an image between four corners, with its perspective undone. */
export function straighten(image: Picture, corners: Corners, options: StraightenOptions = {}): Picture {
  const picture = checkPicture(image);
  const checked = checkCorners(corners, picture);
  const { maxSide } = checkOptions(options, "maxSide");
  const limit = maxSide === undefined ? Infinity : wholeNumber("maxSide", maxSide, 1);
  return resample(picture, checked, shrunkTo(extentOf(checked), limit));
}

export function shrunkTo({ width, height }: Size, maxSide: number): Size {
  const scale = Math.min(1, maxSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Each new pixel is the mean of a grid of samples, about one for each pixel that it covers. */
export function resample(image: Picture, corners: Corners, { width, height }: Size): Picture {
  const project = projectionOnto(corners);
  const extent = extentOf(corners);
  const across = Math.max(1, Math.round(extent.width / width));
  const down = Math.max(1, Math.round(extent.height / height));
  const data = new Uint8ClampedArray(4 * width * height);
  const sum = new Float64Array(4);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at += 4) {
      sum[0] = sum[1] = sum[2] = sum[3] = 0;
      for (let row = 0.5; row < down; row++)
        for (let column = 0.5; column < across; column++) {
          const point = project((x + column / across) / width, (y + row / down) / height);
          addSample(sum, image, point.x - 0.5, point.y - 0.5);
        }
      for (let channel = 0; channel < 3; channel++) data[at + channel] = sum[channel] / sum[3];
      data[at + 3] = sum[3] / (across * down);
    }
  return { width, height, data };
}

/** Adds a blend of the four nearest pixels. Colours count by their opacity, so that hidden ones never show. */
function addSample(sum: Float64Array, { width, height, data }: Picture, x: number, y: number): void {
  const left = Math.floor(x);
  const top = Math.floor(y);
  for (let row = top; row <= top + 1; row++) {
    const start = width * Math.max(0, Math.min(height - 1, row));
    const share = 1 - Math.abs(y - row);
    for (let column = left; column <= left + 1; column++) {
      const at = 4 * (start + Math.max(0, Math.min(width - 1, column)));
      const weight = share * (1 - Math.abs(x - column)) * data[at + 3];
      sum[0] += weight * data[at];
      sum[1] += weight * data[at + 1];
      sum[2] += weight * data[at + 2];
      sum[3] += weight;
    }
  }
}
