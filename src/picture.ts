// Picture puzzles from plain pixels: no DOM, no solver and no text reader.

export type { SizeInput } from "./notation/size.js";
export type { Corners, Point } from "./picture/corners.js";
export { type FindBoardOptions, type FoundBoard, findBoard } from "./picture/find-board.js";
export type { Picture } from "./picture/image.js";
export { type Corner, type Reading, type ReadOptions, readPicture } from "./picture/read.js";
export { type StraightenOptions, straighten } from "./picture/straighten.js";
export { likelySwaps, type SwapOptions } from "./picture/swaps.js";
export type { Board, Size } from "./puzzle/board.js";
export { SlidewiseError } from "./runtime/error.js";
