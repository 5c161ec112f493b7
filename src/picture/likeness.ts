import { type Box, CHANNELS, type ColourSums } from "./colour-sums.js";
import { mean } from "./numbers.js";

const SAMPLES = 16;
/** For each channel, in levels of 255. Compression alone makes copies of a plain piece differ by about this much. */
const UNSEEN = [2.5, 1.5, 1.5];
/** Detail adds to that, and hides it: by this share of a piece's contrast, up to a limit in levels. */
const MASKING = 0.15;
const MOST_MASKED = 6;

/** For each piece, the first of those that a person could not tell from it. The blank is like none. */
export function kindsOf(picture: ColourSums, insides: readonly Box[], blank: number): number[] {
  const faces = insides.map((inside) => picture.sample(inside, SAMPLES, SAMPLES));
  const groups: number[][] = [];
  return faces.map((face, piece) => {
    if (piece === blank) return piece;
    // Like all of a group, or a slow gradient would be one chain of like pieces.
    const group = groups.find((members) => members.every((member) => looksAlike(face, faces[member])));
    if (group) group.push(piece);
    else groups.push([piece]);
    return group?.[0] ?? piece;
  });
}

/** The pieces that could be taken for the blank: those that are about as plain, or plainer. */
export function rivalBlanks(picture: ColourSums, insides: readonly Box[], blank: number): number[] {
  const unrest = insides.map((inside) => mean(offMean(picture.sample(inside, SAMPLES, SAMPLES)).map(Math.abs)));
  return unrest.flatMap((own, piece) => (piece !== blank && own < 1.5 * unrest[blank] + 0.1 ? [piece] : []));
}

function looksAlike(a: Float32Array, b: Float32Array): boolean {
  const masked = Math.min(MOST_MASKED, MASKING * contrastOf(a), MASKING * contrastOf(b));
  return a.every((value, at) => Math.abs(value - b[at]) <= UNSEEN[at % CHANNELS] + masked);
}

/** The root mean square distance from the mean colour. */
function contrastOf(face: Float32Array): number {
  return Math.sqrt(CHANNELS * mean(offMean(face).map((value) => value ** 2)));
}

function offMean(face: Float32Array): Float32Array {
  const colour = new Float64Array(CHANNELS);
  for (let at = 0; at < face.length; at++) colour[at % CHANNELS] += face[at] / SAMPLES ** 2;
  return face.map((value, at) => value - colour[at % CHANNELS]);
}
