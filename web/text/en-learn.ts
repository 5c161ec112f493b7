import { counted, grouped } from "./format.js";

export const enLearn = {
  algorithm: "Algorithm",
  algorithms: {
    bfs: "BFS",
    "bidirectional-bfs": "Bidirectional BFS",
    dfs: "DFS",
    ucs: "Uniform cost",
    astar: "A*",
    idastar: "IDA*",
  },
  heuristic: "Heuristic",
  heuristics: {
    misplaced: "Misplaced tiles",
    euclidean: "Euclidean",
    manhattan: "Manhattan",
    "linear-conflict": "Linear conflict",
  },
  moveOrder: "The blank's move order",
  goalTest: "Test for the goal",
  goalTests: { generate: "When generated", expand: "When expanded" },
  ties: "Among equal f",
  tieRules: { deepest: "Deepest first", oldest: "Oldest first", newest: "Newest first" },
  lessons: {
    bfs: "Tries every board one move away, then every board two away, and so on. The first way that it finds is therefore shortest.",
    "bidirectional-bfs":
      "Grows one tree from the start and one from the goal, until they meet. Two shallow trees are far smaller than one deep one.",
    dfs: "Always expands the newest board, and never returns to one that it has seen. The way that it finds can be very long.",
    ucs: "Always expands the board with the lowest g. It is A* with no estimate, so f = g.",
    astar:
      "Always expands the board with the lowest f. As long as h never overestimates, the way that it finds is shortest.",
    idastar:
      "Goes depth first, and turns back where f passes a bound. If that fails, it raises the bound and starts again. It needs to remember only one path.",
  },
  costsHelp: "Under each board, g + h = f: the moves so far, the estimate of the moves left, and their sum.",
  depthHelp: "Under each board, g is the number of moves from its root.",
  states: {
    current: "Being expanded",
    frontier: "Frontier",
    closed: "Expanded",
    pruned: "Over the bound",
    replaced: "Replaced by a shorter way",
    path: "Final path",
  },
  inTree: "In the tree",
  boundLabel: "Bound",
  nextUp: "Frontier, next first",
  currentPath: "Current path, deepest first",
  more: (count: number): string => `and ${grouped(count)} more`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  searchTree: "Search tree",
  byDepth: "Boards at each depth",
  layer: (depths: string, side: "start" | "goal"): string => `${side} + ${depths}`,
  searchBegins: "The search begins. Step forward to expand a board.",
  newRound: (bound: string): string => `A round begins, with the bound f ≤ ${bound}.`,
  expands: (costs: string[], children: number): string =>
    `Expands a board with ${costs.join(", ")}. The tree gains ${counted(children, "board")}.`,
  turnsBack: (g: number): string => `Turns back to a board with g = ${g}, and tries its next move.`,
  foundPath: (length: number, met: boolean): string =>
    `${met ? "The two sides meet" : "The goal is reached"}: ${counted(length, "move")}.`,
  recordingEnds: "The recording ends here. The search would go on much longer.",
  finalPath: "The final path",
  longPath: (shown: number): string => `Only its first ${shown} moves are shown.`,
  easyBoard: "Try an easy board",
  needsWholeGoal: "Searches can be watched only with a goal that gives each tile its own cell.",
  tooLargeToWatch: (cells: number): string => `Searches can be watched on boards of up to ${cells} cells.`,
  sideBySide: "Side by side",
  sideBySideHelp:
    "Each search on this same board, with the same move order, goal test and rule for ties. The bars are on a log scale.",
  generated: "Boards generated",
  unfinished: "Stopped before the goal",
  notRun: "Not run yet",
  runAgain: (seconds: number): string => `Run the unfinished again, for up to ${seconds} s each`,
  held: "Largest frontier or path",
};

export type LearnText = typeof enLearn;
