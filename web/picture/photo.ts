import type { Board, Size } from "slidewise";
import type { Corner, Corners } from "slidewise/picture";

export interface Image extends Size {
  blob: Blob;
}

/** Where a board is in an image. */
export interface Frame {
  corners: Corners;
  size: Size;
  blank: number;
}

/** The pieces, put together. A piece is known by its cell in the scrambled board. */
export interface Reading {
  /** Pieces that look alike have the same number here, and the blank has 0. */
  looks: Board;
  /** The piece in each cell of the goal, before any swap. */
  guess: number[];
  unsure: number[];
  /** The pairs of pieces that the person has swapped, in order. */
  swaps: number[][];
}

/** All the work on one screenshot or photo. */
export interface Photo {
  /** When it was opened. */
  id: number;
  step: "frame" | "reference" | "check" | "numbers";
  image: Image;
  frame: Frame;
  /** The parts of the frame that the person chose, which no proposal replaces. */
  chosen: Partial<Frame>;
  /** The board alone, straightened. Absent until it has been made for these corners. */
  cut?: Image;
  /** The finished picture, and where in its image it is. */
  reference?: { image: Image; corners: Corners };
  goalBlank?: Corner;
  /** Absent until it has been made for all of the above. */
  reading?: Reading;
  /** The last reading that the person corrected, which outlasts a change to any of the above. */
  corrected?: Reading;
  /** Whether the page's board was made from it as it now is. */
  isUsed?: boolean;
}

export interface StepProps {
  photo: Photo;
  change(change: Partial<Photo>): void;
}

export function cornersOf({ width, height }: Size): Corners {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}

/** A piece's height over its width. */
export function aspectOf(cut: Size, size: Size): number {
  return cut.height / size.height / (cut.width / size.width);
}
