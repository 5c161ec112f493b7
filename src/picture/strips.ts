import { type Box, CHANNELS, type ColourSums } from "./colour-sums.js";

/** The colours along one side of a piece. Each array has every channel of every sample. */
export interface Strip {
  readonly colour: Float32Array;
  /** The change in colour to expect over the gap, if the picture goes on as it does just inside. */
  readonly outward: Float32Array;
  /** The change in colour along the side. */
  readonly along: Float32Array;
  /** How large a squared difference is usual here. */
  readonly variance: Float32Array;
}

export interface Edge {
  readonly fine: Strip;
  readonly coarse: Strip;
}

export type Side = "left" | "right" | "top" | "bottom";

export const FINE_SAMPLES = 32;
const COARSE_SAMPLES = 8;
/** The variance that compression alone gives each channel. */
export const NOISE = [1, 0.5, 0.5];

/** `gap` is how many pixels lie between one inside and the next. */
export function edgeOf(picture: ColourSums, inside: Box, side: Side, gap: number): Edge {
  const isUpright = side === "left" || side === "right";
  const span = isUpright ? inside.width : inside.height;
  const strip = (samples: number, thickness: number, step: number): Strip => {
    const [rim, inner] = [0, step].map((depth) => {
      const start = side === "left" || side === "top" ? depth : span - depth - thickness;
      return isUpright
        ? picture.sample({ ...inside, left: inside.left + start, width: thickness }, 1, samples)
        : picture.sample({ ...inside, top: inside.top + start, height: thickness }, samples, 1);
    });
    return stripOf(rim, inner, (gap + thickness) / step);
  };
  const step = Math.max(1.5, 0.01 * span + 0.4 * gap);
  return { fine: strip(FINE_SAMPLES, 1, step), coarse: strip(COARSE_SAMPLES, 2, 1.5 * step) };
}

function stripOf(colour: Float32Array, inner: Float32Array, stepsToCross: number): Strip {
  const next = (values: Float32Array, at: number): number => values[at + CHANNELS] ?? values[at];
  const previous = (values: Float32Array, at: number): number => values[at - CHANNELS] ?? values[at];
  const outward = colour.map((value, at) => (value - inner[at]) * stepsToCross);
  const along = colour.map((_, at) => next(colour, at) - previous(colour, at));
  const unrest = outward.map((value, at) => value ** 2 + along[at] ** 2 / 8);
  const variance = unrest.map(
    (value, at) => NOISE[at % CHANNELS] + (previous(unrest, at) + value + next(unrest, at)) / 3,
  );
  return { colour, outward, along, variance };
}
