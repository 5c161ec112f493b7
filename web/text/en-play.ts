import { grouped } from "./format.js";

export const enPlay = {
  tapWhere: (tile: number): string => `Tap where ${tile} is`,
  tapHelp: "The cell that is left is the blank. Tap a number to take it away.",
  goalPattern: "Pattern",
  goalTool: "Choosing a cell",
  goalTools: { swap: "Swaps it", free: "Frees it" },
  freeHelp: "Any tile may end in a cell marked ?. Choose it again to fill it.",
  rowsHelp: "The numbers are rows. The order within a row does not matter.",
  pasteGoal: "Or paste a goal",
  useThisGoal: "Use this goal",
  done: "Done",
  playHelp: "Tap or swipe a tile, or use the arrow keys.",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  toGo: (length: string, isFewest: boolean): string => `: ${isFewest ? "" : "at most "}${length} to go`,
  undoReturns: (length: string): string => `Undo brings back your game of ${length}.`,
  gameFull: "This game is as long as a link can hold.",
  slid: (tile: number): string => `Tile ${tile} moved.`,
  won: "Solved!",
  distanceTrail: "Distance from the goal",
  trailHelp: "The fewest left after each of your moves. ↑ marks one that got no nearer. Choose one to go back to it.",
  trailStep: (made: string, distance: number | string, lost: boolean): string =>
    `${distance} to go after ${made}${lost ? ", lost ground" : ""}`,
  review: "Where did I lose moves?",
  lostNone: "Nowhere: no solution is shorter.",
  lostProved: (length: string, fewest: number): string => `You took ${length}, and the fewest is ${grouped(fewest)}.`,
  lostAtLeast: (length: string, enough: number): string =>
    `You took ${length}, and ${grouped(enough)} would do. The fewest is not proved, so there may be more losses than these.`,
  lostUnknown: "No shorter way was found in the time, but there may be one.",
  loss: (step: number, better: string): string => `Step ${grouped(step)}. Better: ${better.toLowerCase()}`,
  detour: (from: number, to: number, saved: string): string =>
    `Steps ${grouped(from)} to ${grouped(to)}: ${saved} too many`,
  moreLosses: (count: number): string => `And ${grouped(count)} more.`,
};

export type PlayText = typeof enPlay;
