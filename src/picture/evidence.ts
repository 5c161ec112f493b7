import type { Size } from "../puzzle/board.js";
import type { Evidence } from "./arrangement.js";
import { ColourSums } from "./colour-sums.js";
import { checkPicture, checkRoomFor, type Picture } from "./image.js";
import { findInsides } from "./insides.js";
import { kindsOf, lookOf, rivalBlanks } from "./likeness.js";
import { placesIn } from "./reference.js";
import { againstRivals, seamsOf } from "./seams.js";

/** Larger pictures are averaged down to this. */
const MAX_SIDE = 1200;

export interface Findings extends Evidence {
  /** For each piece, the first of those that look like it. */
  readonly kinds: readonly number[];
  readonly rivalBlanks: readonly number[];
  /** False if the image is not cut as its size says, or the reference shows something else. */
  readonly isConsistent: boolean;
}

export function checkBoardPicture(image: Picture, size: Size, role?: string): Picture {
  const picture = checkPicture(image, role);
  checkRoomFor(size, picture, role);
  return picture;
}

export function examine(image: Picture, size: Size, blank: number, reference?: Picture): Findings {
  const picture = new ColourSums(image, MAX_SIDE);
  const insides = findInsides(picture, size);
  const { boxes } = insides;
  const looks = boxes.map((box) => lookOf(picture, box));
  const places = reference && placesIn(new ColourSums(reference, MAX_SIDE), picture, insides, size, blank);
  return {
    size,
    blank,
    ...againstRivals(seamsOf(picture, insides), blank),
    places: places ?? boxes.map(() => new Float64Array(boxes.length)),
    kinds: kindsOf(looks, blank),
    rivalBlanks: rivalBlanks(looks, blank),
    isConsistent: insides.fitsGrid && (!reference || places !== undefined),
  };
}
