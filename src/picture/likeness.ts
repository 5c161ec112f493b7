import { type Box, CHANNELS, type ColourSums } from "./colour-sums.js";

const SAMPLES = 16;
/** For each channel, in levels of 255. Compression alone makes copies of one piece differ by about this much. */
const UNSEEN = [2.5, 1.5, 1.5];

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
  const unrest = insides.map((inside) => {
    const colour = picture.sample(inside, 1, 1);
    const face = picture.sample(inside, SAMPLES, SAMPLES);
    return face.reduce((sum, value, at) => sum + Math.abs(value - colour[at % CHANNELS]), 0) / face.length;
  });
  return unrest.flatMap((own, piece) => (piece !== blank && own < 1.5 * unrest[blank] + 0.1 ? [piece] : []));
}

function looksAlike(a: Float32Array, b: Float32Array): boolean {
  return a.every((value, at) => Math.abs(value - b[at]) <= UNSEEN[at % CHANNELS]);
}
