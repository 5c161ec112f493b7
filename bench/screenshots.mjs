// How often a board is found in a larger picture, and then put together with no help at all.
import { findBoard, readPicture, straighten } from "../dist/picture.js";
import { atLeast, atMost, onBothHalves } from "./pictures/halves.mjs";
import { isFound, isWhollyRight, likenessIn } from "./pictures/judge.mjs";
import { drawBoard, photoOf, screenshotOf } from "./pictures/scenes.mjs";
import { STYLES } from "./pictures/scramble.mjs";

const SIZES = [3, 4, 5];

async function findAll(pictures) {
  const results = [];
  for (const [index, { name, file }] of pictures.entries()) {
    const backdrop = pictures[(index + 1) % pictures.length].file;
    const find = async (kind, look, sceneOf = screenshotOf) => {
      const seed = `${name}/${kind}/${look.style}/${JSON.stringify(look.size)}`;
      const scene = await sceneOf(await drawBoard(file, { ...look, seed }), { file, backdrop, seed });
      const start = performance.now();
      const found = findBoard(scene.image);
      const result = { kind, ms: performance.now() - start, isFound: isFound(found, scene) };
      if (kind !== "screenshot" && kind !== "photo") return results.push(result);
      const reading = readPicture(straighten(scene.image, found.corners), { size: found.size });
      const isRight = isWhollyRight(reading, scene, await likenessIn(file, scene.size));
      return results.push({ ...result, isRight, isMarked: reading.unsure.length > 0 });
    };
    for (const style of STYLES) {
      for (const size of SIZES) await find("screenshot", { size, style });
      await find("photo", { size: SIZES[index % SIZES.length], style }, photoOf);
    }
    const style = STYLES[index % STYLES.length];
    for (const size of [2, 6, { width: 4, height: 3 }]) await find("other size", { size, style });
    for (const kind of ["seamless", "numbered"]) await find(kind, { size: SIZES[index % SIZES.length], style: kind });
  }
  return results;
}

export default async function screenshots() {
  const { shareRow, slowestRow } = await onBothHalves(findAll);
  const ofKind = (kind) => (result) => result.kind === kind;
  const foundRow = (work, kind, target) => shareRow(`Found: ${work}`, ofKind(kind), (each) => each.isFound, target);
  const rightRow = (kind) => shareRow(`Wholly right from a ${kind} alone`, ofKind(kind), (each) => each.isRight);
  return [
    foundRow("3x3 to 5x5 in a screenshot", "screenshot", atLeast(85)),
    foundRow("2x2, 6x6 and 4x3", "other size"),
    foundRow("no lines between tiles", "seamless"),
    foundRow("numbered tiles", "numbered"),
    foundRow("photographed at an angle", "photo"),
    rightRow("screenshot"),
    rightRow("photo"),
    shareRow(
      "Wrong with nothing marked, of those two",
      ({ isRight }) => isRight !== undefined,
      ({ isRight, isMarked }) => !isRight && !isMarked,
      atMost(3),
    ),
    slowestRow("The slowest search for a board", () => true),
  ];
}
