import {
  type AnalyseOptions,
  analyseAsync,
  type Board,
  type DrawOptions,
  draw,
  type HintOptions,
  hintAsync,
  type ScrambleOptions,
  scrambleAsync,
  type WatchOptions,
  watch,
} from "slidewise";
import { recordSearch } from "../learn/trace.js";
import type { Controls } from "./worker.js";

// The worker's tasks that a first solve does not need.

export const tasks = {
  hint: (controls: Controls, board: Board, options: HintOptions) => hintAsync(board, { ...options, ...controls }),
  analyse: (controls: Controls, board: Board, moves: string, options: AnalyseOptions) =>
    analyseAsync(board, moves, { ...options, ...controls }),
  scramble: (controls: Controls, options: ScrambleOptions) => scrambleAsync({ ...options, ...controls }),
  draw: (_: Controls, board: Board, options: DrawOptions) => draw(board, options),
  trace: ({ signal }: Controls, board: Board, options: WatchOptions) =>
    recordSearch(board, watch(board, { ...options, frontier: true }), signal),
};
