// How often a scrambled picture that is cropped to the board is put together.
import { readPicture } from "../dist/picture.js";
import { atLeast, atMost, onBothHalves, under } from "./pictures/halves.mjs";
import { isWhollyRight, likenessIn } from "./pictures/judge.mjs";
import { miscropped, referenceFor, STYLES, scramblePicture } from "./pictures/scramble.mjs";

const SIZES = [3, 4, 5];
const OTHER_SHAPES = {
  "2x2": { size: 2 },
  "6x6": { size: 6 },
  "4x3 with oblong pieces": { size: { width: 4, height: 3 }, aspect: 1.4 },
};

/** Reads each picture in every way. The reader is told the size alone. */
async function readAll(pictures) {
  const results = [];
  for (const { name, file } of pictures) {
    const read = async (trial, puzzle, { image = puzzle.image, reference } = {}) => {
      const start = performance.now();
      const reading = readPicture(image, { size: puzzle.size, reference });
      const ms = performance.now() - start;
      const isRight = isWhollyRight(reading, puzzle, await likenessIn(file, puzzle.size));
      results.push({ ...trial, ms, isRight, isMarked: reading.unsure.length > 0 });
    };
    for (const style of STYLES) {
      for (const size of SIZES) {
        const seed = `${name}/${size}/${style}`;
        const puzzle = await scramblePicture(file, { size, style, seed });
        await read({ kind: style, size }, puzzle);
        await read({ kind: "reference", size }, puzzle, { reference: await referenceFor(file, puzzle, seed) });
        if (size === 4) await read({ kind: "miscropped" }, puzzle, { image: await miscropped(puzzle, seed) });
      }
      for (const [kind, shape] of Object.entries(OTHER_SHAPES))
        await read({ kind }, await scramblePicture(file, { ...shape, style, seed: `${name}/${kind}/${style}` }));
    }
  }
  return results;
}

export default async function pictures() {
  const { shareRow, slowestRow } = await onBothHalves(readAll);
  const rightRow = (work, kind, target) =>
    shareRow(
      `Wholly right: ${work}`,
      (each) => each.kind === kind,
      (each) => each.isRight,
      target,
    );
  const markedRow = (work, kind) =>
    shareRow(
      `Right, but with marks: ${work}`,
      (each) => each.kind === kind && each.isRight,
      (each) => each.isMarked,
    );
  return [
    rightRow("thin lines", "thin", atLeast(90)),
    rightRow("bevelled tiles with 3% gaps", "bevelled", atLeast(70)),
    rightRow("either, with a reference", "reference", atLeast(97)),
    rightRow("either at 4x4, each side cropped up to 2% off", "miscropped"),
    ...Object.keys(OTHER_SHAPES).map((kind) => rightRow(`either at ${kind}`, kind)),
    shareRow(
      "Wrong with nothing marked, of all",
      () => true,
      ({ isRight, isMarked }) => !isRight && !isMarked,
      atMost(3),
    ),
    markedRow("thin lines", "thin"),
    markedRow("bevelled tiles", "bevelled"),
    markedRow("with a reference", "reference"),
    slowestRow("The slowest 5x5", ({ size }) => size === 5, under(1000)),
  ];
}
