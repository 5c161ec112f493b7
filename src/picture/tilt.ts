import type { Size } from "../puzzle/board.js";
import { type Corners, cornersOfBox, mapCorners } from "./corners.js";
import type { Picture } from "./image.js";

/** How lines that are parallel on the board run in the image. Lengths are in halves of the image's longer side. */
interface Lean {
  /** The slope of the line through the image's centre. */
  slope: number;
  /** How fast the lines draw apart. */
  spread: number;
}

/** Points on edges, from the image's centre: across the edges, and along them. */
interface EdgePoints {
  across: number[];
  along: number[];
}

const MOST_SLOPE = 0.36;
const MOST_SPREAD = 0.3;
const COARSE_STEP = 0.02;
const MOST_POINTS = 5000;
const LEAST_CONTRAST = 60;

/**
 * The corners, which may lie outside the image, of a view in which its straight edges are upright and level.
 * Nothing, if they are so already.
 */
export function squareView(image: Picture): Corners | undefined {
  const { width, height } = image;
  const unit = Math.max(width, height) / 2;
  const upright = leanOf(edgePoints(image, image, 4, 4 * width), unit);
  const level = leanOf(edgePoints(image, { width: height, height: width }, 4 * width, 4), unit);
  if ([upright, level].every(({ slope, spread }) => Math.abs(slope) + Math.abs(spread) < 0.008)) return undefined;
  return mapCorners(cornersOfBox(-width / 2, -height / 2, width / 2, height / 2), ({ x, y }) => {
    const depth = 1 - (x * level.spread + y * upright.spread) / unit;
    return { x: width / 2 + (x + y * upright.slope) / depth, y: height / 2 + (y + x * level.slope) / depth };
  });
}

/** The crests of edges that run within about 25° of the direction in which `onward` bytes lead. */
function edgePoints({ data }: Picture, { width, height }: Size, over: number, onward: number): EdgePoints {
  const contrast = (at: number, step: number, side: number): number => {
    let sum = 0;
    for (let byte = at; byte < at + 3; byte++) {
      const [a, b] = [byte + step, byte - step];
      sum += Math.abs(data[a - side] + data[a] + data[a + side] - data[b - side] - data[b] - data[b + side]);
    }
    return sum;
  };
  const [across, along]: number[][] = [[], []];
  for (let y = 1; y < height - 1; y += 3)
    for (let x = 2; x < width - 2; x++) {
      const at = x * over + y * onward;
      const here = contrast(at, over, onward);
      if (here < LEAST_CONTRAST || here < 2.2 * contrast(at, onward, over)) continue;
      const [before, after] = [contrast(at - over, over, onward), contrast(at + over, over, onward)];
      if (here <= before || here < after) continue;
      across.push(x + 0.5 + (after - before) / (2 * (2 * here - before - after)) - width / 2);
      along.push(y + 0.5 - height / 2);
    }
  const stride = Math.ceil(across.length / MOST_POINTS);
  const isKept = (_: number, index: number): boolean => index % stride === 0;
  return { across: across.filter(isKept), along: along.filter(isKept) };
}

/** The lean under which the points bunch most tightly into lines, by a search that narrows. */
function leanOf(points: EdgePoints, unit: number): Lean {
  let best: Lean = { slope: 0, spread: 0 };
  let reach: Lean = { slope: MOST_SLOPE, spread: MOST_SPREAD };
  for (let step = COARSE_STEP; step > 0.001; step /= 3) {
    const centre = best;
    const bins = new Float32Array(2 * Math.ceil((2 * unit) / Math.max(1, (step * unit) / 3)));
    let most = bunching(points, centre, unit, bins);
    for (let slope = centre.slope - reach.slope; slope <= centre.slope + reach.slope; slope += step)
      for (let spread = centre.spread - reach.spread; spread <= centre.spread + reach.spread; spread += 2 * step) {
        const value = bunching(points, { slope, spread }, unit, bins);
        if (value > most) [best, most] = [{ slope, spread }, value];
      }
    reach = { slope: (4 * step) / 3, spread: (8 * step) / 3 };
  }
  return best;
}

/** Counts the points on each line, and rates sharp changes in that count, which a patch of texture does not make. */
function bunching({ across, along }: EdgePoints, { slope, spread }: Lean, unit: number, bins: Float32Array): number {
  bins.fill(0);
  const scale = bins.length / (4 * unit);
  for (let index = 0; index < across.length; index++) {
    const line = (across[index] - slope * along[index]) / (1 + (spread * along[index]) / unit);
    const place = bins.length / 2 + scale * line;
    const bin = Math.floor(place);
    if (bin < 0 || bin + 1 >= bins.length) continue;
    bins[bin] += bin + 1 - place;
    bins[bin + 1] += place - bin;
  }
  let sum = 0;
  for (let bin = 2; bin < bins.length; bin++) sum += (bins[bin] - bins[bin - 2]) ** 2;
  return sum;
}
