// Judges a result by the clean source and the scrambler's own record, with nothing from the reader.
import sharp from "sharp";

const SAMPLES = 16;
/** In levels of 255, in every channel of every sample. */
const UNSEEN = 4;
/** A corner is right if it is within this share of a cell, both across and down. */
const TOLERANCE = 0.03;

/** A test of whether the pieces from two cells of the finished picture cannot be told apart. */
export async function likenessIn(file, { width, height }) {
  const rgb = await sharp(file)
    .resize(width * SAMPLES, height * SAMPLES, { fit: "fill" })
    .toColourspace("srgb")
    .removeAlpha()
    .raw()
    .toBuffer();
  const faces = Array.from({ length: width * height }, (_, cell) =>
    Array.from({ length: SAMPLES }, (_, y) => {
      const start = 3 * SAMPLES * ((Math.floor(cell / width) * SAMPLES + y) * width + (cell % width));
      return [...rgb.subarray(start, start + 3 * SAMPLES)];
    }).flat(),
  );
  return (a, b) => faces[a].every((value, at) => Math.abs(value - faces[b][at]) <= UNSEEN);
}

/** The blank and its corner are right, and each piece looks right in every place that its number allows. */
export function isWhollyRight({ board, goal }, { size, homes, blank }, areAlike) {
  if (board.width !== size.width || board.height !== size.height) return false;
  if (board.tiles[blank] !== 0 || goal.tiles[homes[blank]] !== 0) return false;
  return board.tiles.every((tile, cell) =>
    goal.tiles.every((other, place) => other !== tile || areAlike(homes[cell], place)),
  );
}

/** The size and the blank are exact, and every corner is within the tolerance. */
export function isFound(found, { corners, size, blank }) {
  const length = (from, to) => Math.hypot(corners[to].x - corners[from].x, corners[to].y - corners[from].y);
  const [across, down] = [(TOLERANCE * length(0, 1)) / size.width, (TOLERANCE * length(0, 3)) / size.height];
  return (
    found.size.width === size.width &&
    found.size.height === size.height &&
    found.blank === blank &&
    corners.every(
      ({ x, y }, index) =>
        Math.abs(found.corners[index].x - x) <= across && Math.abs(found.corners[index].y - y) <= down,
    )
  );
}
