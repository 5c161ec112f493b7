import type { MetricName, Progress } from "slidewise";
import type { Parity } from "slidewise/game";
import type { Fault } from "../fault.js";
import type { Slide } from "../moves.js";
import { inEnglish } from "./en-faults.js";
import { counted, duration, grouped } from "./format.js";

const DIRECTIONS = { D: "down", L: "left", R: "right", U: "up" };

const oddness = (count: number): string => (count % 2 === 0 ? "even" : "odd");

export type Language = "en" | "zh-Hans";

export const en = {
  language: "en" as Language,
  views: {
    setup: "Set up",
    solve: "Solve",
    play: "Play",
    learn: "Learn",
    goal: "Goal",
    tap: "Copy a real board",
    picture: "Solve from a picture",
  },
  copyLink: "Copy link",
  copied: "Copied",
  badAddress: (fault: Fault): string =>
    `This link could not be read: ${inEnglish(fault)}. Here is a board to start from.`,
  fault: (fault: Fault): string => `${inEnglish(fault).replace(/^./, (first) => first.toUpperCase())}.`,
  viewNotLoaded: (view: string): string => `“${view}” could not be loaded.`,
  chineseNotLoaded: "The Chinese text could not be loaded. 中文未能加载。",
  reload: "Reload the page",
  blank: "blank",
  cell: (tile: number | null | undefined, row: number, column: number): string =>
    `${tile ? `Tile ${tile}` : tile === 0 ? "Blank" : tile === null ? "Free cell" : "Cell"}, row ${row}, column ${column}`,
  board: "Board",
  goal: "Goal",
  metric: "Count",
  metrics: { "single-tile": "Each tile", "multi-tile": "Each push" },
  length: (count: number, metric: MetricName): string =>
    metric === "multi-tile" ? counted(count, "push", "pushes") : counted(count, "move"),
  slide: ({ tile, direction, count }: Slide): string =>
    count > 1
      ? `Push ${tile} and ${count - 1} more ${DIRECTIONS[direction]}`
      : `Slide ${tile} ${DIRECTIONS[direction]}`,
  timeline: {
    first: "To the start",
    back: "Step back",
    play: "Start playback",
    pause: "Pause",
    forward: "Step forward",
    last: "To the end",
    position: "Position",
    speed: "Speed",
  },
  working: "Searching…",
  buildingTables: "Building tables…",
  searching: ({ nodes, lowerBound, length }: Progress): string =>
    `${length ? `Best so far ${grouped(length)}. ` : ""}At least ${grouped(lowerBound)}; ${grouped(nodes)} boards tried.`,
  stop: "Stop",
  stopped: "Stopped",

  // Set up
  swapHelp: "Choose two cells to swap them.",
  solveIt: "Solve this board",
  playIt: "Play it",
  newBoard: "New board",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", random: "Random" },
  columns: "Columns",
  rows: "Rows",
  scramble: "Scramble",
  sizeAndDifficulty: "Size and difficulty",
  paste: "Or paste a board",
  useBoard: "Use this board",
  clear: "Clear",
  notUsedYet: "The board shown is still the earlier one. Your text has not been used.",
  changeGoal: "Edit the goal",
  goals: {
    standard: "Standard",
    "blank-first": "Blank first",
    spiral: "Spiral",
    "first-row": "First row only",
    fringe: "First row and column",
    rows: "Each tile in its row",
    custom: "Your own",
  },
  goalLost: (goal: string): string => `Your own goal has been replaced by “${goal}”.`,
  bringBack: "Bring it back",
  why: "Why?",
  solvable: "Solvable.",
  unsolvable: "Unsolvable.",
  parity: ({ inversions, goalInversions, blankRow, goalBlankRow }: Parity, evenWidth: boolean): string =>
    evenWidth
      ? `Inversions plus the blank's row make ${inversions} + ${blankRow} (${oddness(inversions + blankRow)}) here and ${goalInversions} + ${goalBlankRow} (${oddness(goalInversions + goalBlankRow)}) in the goal. No move turns odd into even.`
      : `The board has ${counted(inversions, "inversion")} (${oddness(inversions)}) and the goal has ${goalInversions} (${oddness(goalInversions)}). No move turns odd into even.`,
  checkCopy: "If you copied it, check it against the real one.",
  swapOnBoard: ([a, b]: number[]): string => `Swap ${a} and ${b} on the board`,
  swapInGoal: ([a, b]: number[]): string => `Aim for ${a} and ${b} swapped`,
  useGoal: (goal: string): string => `Use the goal “${goal}”`,

  // Solve
  proved: "Proved shortest",
  bound: (length: number): string => `No solution is shorter than ${grouped(length)}`,
  notASolution: "These moves do not reach the goal",
  noSolution: "No solution",
  noAnswer: "No answer",
  provedAsRead: "Proved shortest, if read right",
  checkPieces: (wasDoubtful?: boolean): string =>
    `These are the pieces as read from your picture${wasDoubtful ? ", and some were doubtful" : ""}.`,
  checkAgain: "Check the pieces",
  atGoal: "This is the goal.",
  showFound: (length: string): string => `Show a solution of ${length}`,
  startsAgain: "It starts again from the first board.",
  showEarlier: (length: string, step: number): string => `Back to step ${grouped(step)} of your ${length}`,
  searchLonger: "Search longer",
  notation: "Notation",
  notations: { blank: "Blank's way", tile: "Tile's way", numbers: "Numbers" },
  legends: {
    blank: "Each letter is the way that the blank moves: Up, Down, Left or Right.",
    tile: "Each letter is the way that a tile slides: Up, Down, Left or Right.",
    numbers: "Each number is the tile to slide into the blank.",
  },
  moves: "Moves",
  copyMoves: "Copy moves",
  saveDrawing: "Save a drawing",
  drawings: { board: "The board", steps: "Every step", animation: "An animation" },
  drawingTooLarge: "There are too many moves for that drawing.",
  effort: (nodes: number, ms: number): string =>
    `${counted(nodes, "board")} tried in ${duration(ms, ["ms", "s"])}, on this device.`,
};

export type Text = typeof en;
