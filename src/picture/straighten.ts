import type { Size } from "../puzzle/board.js";
import { checkOptions, wholeNumber } from "../runtime/check-option.js";
import { type Corners, checkCorners, extentOf, projectionOnto } from "./corners.js";
import { checkPicture, type Picture } from "./image.js";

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
  return cropOf(picture, checked, limit);
}

export function cropOf(image: Picture, corners: Corners, maxSide: number): Picture {
  return resample(image, corners, pixelsWithin(corners, maxSide));
}

/** The size of the crop that the corners make. */
export function pixelsWithin(corners: Corners, maxSide = Infinity): Size {
  return shrunkTo(extentOf(corners), maxSide);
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
  const left = x > 0 ? (x < width - 1 ? x | 0 : width - 1) : 0;
  const top = y > 0 ? (y < height - 1 ? y | 0 : height - 1) : 0;
  const right = x > 0 && left < width - 1 ? x - left : 0;
  const lower = y > 0 && top < height - 1 ? y - top : 0;
  const a = 4 * (top * width + left);
  const b = right > 0 ? a + 4 : a;
  const c = lower > 0 ? a + 4 * width : a;
  const d = b + c - a;
  const ofA = (1 - right) * (1 - lower) * data[a + 3];
  const ofB = right * (1 - lower) * data[b + 3];
  const ofC = (1 - right) * lower * data[c + 3];
  const ofD = right * lower * data[d + 3];
  sum[0] += ofA * data[a] + ofB * data[b] + ofC * data[c] + ofD * data[d];
  sum[1] += ofA * data[a + 1] + ofB * data[b + 1] + ofC * data[c + 1] + ofD * data[d + 1];
  sum[2] += ofA * data[a + 2] + ofB * data[b + 2] + ofC * data[c + 2] + ofD * data[d + 2];
  sum[3] += ofA + ofB + ofC + ofD;
}
