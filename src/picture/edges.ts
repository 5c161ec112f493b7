import type { Picture } from "./image.js";

/** Steps are averaged over this many pixels each way along an edge, which keeps straight edges and cancels texture. */
const REACH = 2;
/** A step of this many levels counts for half on a flat ground. JPEG's blocks make smaller ones. */
const FAINT_STEP = 4;

/**
 * How much an image looks like a straight edge in one direction, from 0 to 1, at each place.
 * An edge's position counts the pixels before it, so the image's own borders are at 0 and at `breadth`.
 */
export class Edges {
  /** Running totals along the edges, so that the mean of any stretch takes two look-ups. */
  private readonly totals: Float32Array;

  /** `steps` has a row of `breadth` for each pixel of `length`. `crossing` is the other direction's, so transposed. */
  constructor(
    readonly breadth: number,
    readonly length: number,
    steps: Float32Array,
    crossing: Float32Array,
  ) {
    const stride = breadth + 1;
    this.totals = new Float32Array(stride * (length + 1));
    for (let along = 0; along < length; along++)
      for (let position = 1; position < breadth; position++) {
        const step = steps[along * breadth + position];
        const [after, before] = [position * length + along, (position - 1) * length + along];
        const next = along + 1 < length ? 1 : 0;
        const texture = (crossing[after] + crossing[before] + crossing[after + next] + crossing[before + next]) / 4;
        const at = along * stride + position;
        this.totals[at + stride] = this.totals[at] + Math.max(0, step - texture) / (step + texture + FAINT_STEP);
      }
  }

  /** For each position, the mean of the stretch between `from` and `to`. */
  profile(from: number, to: number): Float32Array {
    const { totals } = this;
    const stride = this.breadth + 1;
    const first = Math.max(0, Math.min(this.length - 1, Math.round(from)));
    const last = Math.max(first + 1, Math.min(this.length, Math.round(to)));
    const means = new Float32Array(stride);
    for (let position = 0; position < stride; position++)
      means[position] = (totals[last * stride + position] - totals[first * stride + position]) / (last - first);
    return means;
  }
}

export interface EdgePair {
  upright: Edges;
  level: Edges;
}

export function edgesOf(image: Picture): EdgePair {
  const { width, height } = image;
  const across = stepsOf(image, width, height, 4, 4 * width);
  const down = stepsOf(image, height, width, 4 * width, 4);
  return { upright: new Edges(width, height, across, down), level: new Edges(height, width, down, across) };
}

/** The change of colour from each pixel's neighbour, `over` bytes before it. `onward` bytes lead along the edge. */
function stepsOf({ data }: Picture, breadth: number, length: number, over: number, onward: number): Float32Array {
  const steps = new Float32Array(breadth * length);
  const sums = new Int32Array(4 * breadth);
  const addRow = (along: number, sign: number): void => {
    if (along < 0 || along >= length) return;
    for (let position = 1, at = along * onward + over; position < breadth; position++, at += over) {
      sums[4 * position] += sign * (data[at] - data[at - over]);
      sums[4 * position + 1] += sign * (data[at + 1] - data[at + 1 - over]);
      sums[4 * position + 2] += sign * (data[at + 2] - data[at + 2 - over]);
      sums[4 * position + 3] += sign * (data[at + 3] - data[at + 3 - over]);
    }
  };
  for (let along = -REACH; along < length; along++) {
    addRow(along + REACH, 1);
    addRow(along - REACH - 1, -1);
    if (along < 0) continue;
    for (let position = 1, at = 4; position < breadth; position++, at += 4)
      steps[along * breadth + position] =
        (Math.abs(sums[at]) + Math.abs(sums[at + 1]) + Math.abs(sums[at + 2]) + Math.abs(sums[at + 3])) /
        (3 * (2 * REACH + 1));
  }
  return steps;
}

/** Each value becomes the largest within `radius` of it. */
export function widened(values: Float32Array, radius: number): Float32Array {
  const wide = values.slice();
  for (let reached = 0; reached < radius; ) {
    const shift = Math.min(reached + 1, radius - reached);
    for (let at = 0; at + shift < wide.length; at++) if (wide[at + shift] > wide[at]) wide[at] = wide[at + shift];
    for (let at = wide.length - 1; at >= shift; at--) if (wide[at - shift] > wide[at]) wide[at] = wide[at - shift];
    reached += shift;
  }
  return wide;
}

/** Each value becomes the mean of those within `radius` of it. */
export function blurred(values: Float32Array, radius: number): Float32Array {
  const means = new Float32Array(values.length);
  let [sum, count] = [0, 0];
  for (let at = -radius; at < values.length; at++) {
    if (at + radius < values.length) {
      sum += values[at + radius];
      count++;
    }
    if (at > radius) {
      sum -= values[at - radius - 1];
      count--;
    }
    if (at >= 0) means[at] = sum / count;
  }
  return means;
}
