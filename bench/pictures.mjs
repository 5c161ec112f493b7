// How often scrambled pictures are put together. "Ours" is the held-out half of the set, and the yardstick is the half
// that the method was tuned on. TUNING=1 runs only that half, so that the other stays unseen while the method changes.
import { readPicture } from "../dist/picture.js";
import { isWhollyRight, likenessIn } from "./pictures/judge.mjs";
import { miscropped, referenceFor, STYLES, scramblePicture } from "./pictures/scramble.mjs";
import { pictureSet } from "./pictures/set.mjs";
import { duration, verdict } from "./table.mjs";

const SIZES = [3, 4, 5];
const OTHER_SHAPES = {
  "2x2": { size: 2 },
  "6x6": { size: 6 },
  "4x3 with oblong pieces": { size: { width: 4, height: 3 }, aspect: 1.4 },
};

/** Reads each picture of a half in every way. The reader is told the size alone. */
async function readAll(half) {
  const results = [];
  for (const { name, file } of await pictureSet(half)) {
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
  const tuning = await readAll("tuning");
  const heldOut = process.env.TUNING ? undefined : await readAll("held-out");

  /** `measure` gives the `text` and the `value` of one half's results. */
  const row = (work, measure, target, meets) => {
    const ours = heldOut && measure(heldOut);
    return {
      work,
      ours: ours && `${ours.text} held out`,
      yardstick: `${measure(tuning).text} in tuning`,
      target: ours && target && verdict(target, meets(ours.value)),
    };
  };
  const share = (isAmong, counts) => (results) => {
    const among = results.filter(isAmong);
    const value = (100 * among.filter(counts).length) / among.length;
    return { value, text: `${value.toFixed(1)}% of ${among.length}` };
  };
  const rightRow = (work, kind, least) =>
    row(
      `Wholly right: ${work}`,
      share(
        (result) => result.kind === kind,
        (result) => result.isRight,
      ),
      least && `at least ${least}%`,
      (value) => value >= least,
    );
  const markedRow = (work, kind) =>
    row(
      `Right, but with marks: ${work}`,
      share(
        (result) => result.kind === kind && result.isRight,
        (result) => result.isMarked,
      ),
    );
  const slowest = (results) => {
    const value = Math.max(...results.filter(({ size }) => size === 5).map(({ ms }) => ms));
    return { value, text: duration(value) };
  };
  return [
    rightRow("thin lines", "thin", 90),
    rightRow("bevelled tiles with 3% gaps", "bevelled", 70),
    rightRow("either, with a reference", "reference", 97),
    rightRow("either at 4x4, each side cropped up to 2% off", "miscropped"),
    ...Object.keys(OTHER_SHAPES).map((kind) => rightRow(`either at ${kind}`, kind)),
    row(
      "Wrong with nothing marked, of all",
      share(
        () => true,
        ({ isRight, isMarked }) => !isRight && !isMarked,
      ),
      "at most 3%",
      (value) => value <= 3,
    ),
    markedRow("thin lines", "thin"),
    markedRow("bevelled tiles", "bevelled"),
    markedRow("with a reference", "reference"),
    row("The slowest 5x5", slowest, "under 1 s", (ms) => ms < 1000),
  ];
}
