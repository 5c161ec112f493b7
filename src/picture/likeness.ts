import { type Box, CHANNELS, type ColourSums } from "./colour-sums.js";
import { mean } from "./numbers.js";

const SAMPLES = 16;
/** For each channel, in levels of 255. Compression alone makes copies of a plain piece differ by about this much. */
const UNSEEN = [2.5, 1.5, 1.5];
/** Detail adds to that, and hides it: by this share of a piece's contrast, up to a limit in levels. */
const MASKING = 0.15;
const MOST_MASKED = 6;

/** What is compared of a piece. */
interface Look {
  readonly colours: Float32Array;
  /** The mean distance from its mean colour, in one channel. */
  readonly unrest: number;
  /** How much difference its detail hides. */
  readonly masked: number;
}

export function lookOf(picture: ColourSums, inside: Box): Look {
  const colours = picture.sample(inside, SAMPLES, SAMPLES);
  const usual = new Float64Array(CHANNELS);
  for (let at = 0; at < colours.length; at++) usual[at % CHANNELS] += colours[at] / SAMPLES ** 2;
  const offMean = colours.map((value, at) => value - usual[at % CHANNELS]);
  const contrast = Math.sqrt(CHANNELS * mean(offMean.map((value) => value ** 2)));
  return { colours, unrest: mean(offMean.map(Math.abs)), masked: Math.min(MOST_MASKED, MASKING * contrast) };
}

/** For each piece, the first of those that a person could not tell from it. The blank is like none. */
export function kindsOf(looks: readonly Look[], blank: number): number[] {
  const groups: number[][] = [];
  return looks.map((look, piece) => {
    if (piece === blank) return piece;
    // Like all of a group, or a slow gradient would be one chain of like pieces.
    const group = groups.find((members) => members.every((member) => looksAlike(look, looks[member])));
    if (group) group.push(piece);
    else groups.push([piece]);
    return group?.[0] ?? piece;
  });
}

/** The pieces that could be taken for the blank: those that are about as plain, or plainer. */
export function rivalBlanks(looks: readonly Look[], blank: number): number[] {
  return looks.flatMap(({ unrest }, piece) =>
    piece !== blank && unrest < 1.5 * looks[blank].unrest + 0.1 ? [piece] : [],
  );
}

function looksAlike(a: Look, b: Look): boolean {
  const masked = Math.min(a.masked, b.masked);
  return a.colours.every((value, at) => Math.abs(value - b.colours[at]) <= UNSEEN[at % CHANNELS] + masked);
}
