import { portableHost } from "../engine/host.js";
import type { BatchResult, Invalid, SolveResult } from "../engine/result.js";
import type { HeuristicFunction } from "../heuristics/basic.js";
import type { BatchOptions } from "../notation/batch.js";
import type { BoardInput, GoalOptions } from "../notation/input.js";
import type { Board } from "../puzzle/board.js";
import { checkIsObject, refuse } from "../runtime/check-option.js";
import { quote } from "../runtime/error.js";
import type { FrontierEvent, SearchEvent } from "../textbook/event.js";
import type { AnalyseOptions, Analysis } from "./analyse.js";
import { applyMoves, formatMoves } from "./apply.js";
import type { MovesInput, RecordOptions, RecordsInput } from "./attempt.js";
import { formatBoard, isSolvable, parseBoard, parseBoards, parseGoal, rank, unrank } from "./boards.js";
import { analyseCalls } from "./calls/analyse.js";
import { censusCalls } from "./calls/census.js";
import { checkHeuristicCalls } from "./calls/check-heuristic.js";
import { compareCalls } from "./calls/compare.js";
import { hintCalls } from "./calls/hint.js";
import { inspectCalls } from "./calls/inspect.js";
import { scrambleCalls } from "./calls/scramble.js";
import { solveCalls } from "./calls/solve.js";
import { solveManyCalls } from "./calls/solve-many.js";
import { verifyCalls } from "./calls/verify.js";
import { watchCalls } from "./calls/watch.js";
import type { Census, CensusOptions } from "./census.js";
import type { HeuristicReport } from "./check-heuristic.js";
import type { CompareOptions, Comparison } from "./compare.js";
import { draw } from "./draw.js";
import type { Hint, HintOptions } from "./hint.js";
import type { Inspection } from "./inspect.js";
import { type SolveOptions, toSettings } from "./options.js";
import { type Platform, runnerOn } from "./runner.js";
import type { ScrambleOptions } from "./scramble.js";
import type { Verdict, VerifyOptions } from "./verify.js";
import type { FrontierOptions, WatchOptions } from "./watch.js";

/** The options that an engine takes, as defaults for all its calls. */
export type EngineOptions = GoalOptions &
  Pick<SolveOptions, "metric" | "notation" | "timeout" | "maxMemory" | "tables">;

const ENGINE_OPTIONS = [
  "goal",
  "size",
  "metric",
  "notation",
  "timeout",
  "maxMemory",
  "tables",
  "threads",
  "cache",
  "onNotice",
];

type Stateless = typeof import("./boards.js") & {
  applyMoves: typeof applyMoves;
  formatMoves: typeof formatMoves;
  draw: typeof draw;
};

/** The library's functions, with tables and threads of their own. `More` is what the platform adds to the options. */
export interface Engine<More = unknown> extends Stateless {
  /** Finds a shortest solution, or says that there is none. */
  solve(board: BoardInput, options?: SolveOptions & More): SolveResult;
  /** `solve`, with pauses for other events and, on Node, threads. */
  solveAsync(board: BoardInput, options?: SolveOptions & More): Promise<SolveResult>;
  /** Solves the boards of a text or an array, in order. A faulty board gives an `invalid` result. */
  solveMany(
    boards: string | readonly BoardInput[],
    options?: SolveOptions & BatchOptions & More,
  ): AsyncGenerator<BatchResult, void>;
  /** The next best move. */
  hint(board: BoardInput, options?: HintOptions & More): Hint;
  hintAsync(board: BoardInput, options?: HintOptions & More): Promise<Hint>;
  /** Replays moves, and says whether they solve the board and how far they are from shortest. */
  verify(board: BoardInput, moves: MovesInput, options?: VerifyOptions & More): Verdict;
  verifyAsync(board: BoardInput, moves: MovesInput, options?: VerifyOptions & More): Promise<Verdict>;
  /** Verifies records, in order. A faulty one gives an `invalid` result. */
  verifyMany(
    records: RecordsInput,
    options?: VerifyOptions & RecordOptions & More,
  ): AsyncGenerator<Verdict | Invalid, void>;
  /** The distance to the goal after each move, the moves that lost ground, and a shorter solution. */
  analyse(board: BoardInput, moves: MovesInput, options?: AnalyseOptions & More): Analysis;
  analyseAsync(board: BoardInput, moves: MovesInput, options?: AnalyseOptions & More): Promise<Analysis>;
  analyseMany(
    records: RecordsInput,
    options?: AnalyseOptions & RecordOptions & More,
  ): AsyncGenerator<Analysis | Invalid, void>;
  /** A uniformly random solvable board, 3x3 by default. */
  scramble(options?: ScrambleOptions & More): Board;
  scrambleAsync(options?: ScrambleOptions & More): Promise<Board>;
  /** The boards that `slidewise scramble --count` prints for the same seed. */
  scrambleMany(count: number, options?: ScrambleOptions & More): Board[];
  /** Whether a board is solvable and why, its rank, and each heuristic's value. */
  inspect(board: BoardInput, options?: GoalOptions & More): Inspection;
  /** Runs each algorithm and heuristic on the same board or boards. */
  compare(boards: BoardInput | readonly BoardInput[], options?: CompareOptions & More): Comparison[];
  compareAsync(boards: BoardInput | readonly BoardInput[], options?: CompareOptions & More): Promise<Comparison[]>;
  /** Tries a heuristic on every solvable board of up to 10 cells, 3x3 by default, or on a sample of larger ones. */
  checkHeuristic(heuristic: HeuristicFunction, options?: GoalOptions): HeuristicReport;
  /** Counts the boards at each distance from a goal, for up to 12 cells. */
  census(options?: CensusOptions): Census;
  censusAsync(options?: CensusOptions): Promise<Census>;
  /** Steps through a search, A* by default: each `next()` gives one event, and the last gives the result. */
  watch(
    board: BoardInput,
    options: WatchOptions & FrontierOptions & More,
  ): Generator<SearchEvent | FrontierEvent, SolveResult, void>;
  watch(board: BoardInput, options?: WatchOptions & More): Generator<SearchEvent, SolveResult, void>;
  /** Ends the searches under way as an abort does, and frees the tables and threads. Later searches throw. */
  dispose(): Promise<void>;
}

function checkEngineOptions(defaults: EngineOptions): void {
  const other = Object.keys(checkIsObject(defaults)).find((name) => !ENGINE_OPTIONS.includes(name));
  if (other) refuse(`${quote(other)} is not an option of an engine, which takes ${ENGINE_OPTIONS.join(", ")}`);
  toSettings(defaults);
}

export function engineOn<More>(platform: Platform<More>, given: EngineOptions & More): Engine<More> {
  checkEngineOptions(given);
  const runner = runnerOn(platform, given);
  const { withDefaults } = runner;
  return {
    applyMoves: (board, moves, options) => applyMoves(board, moves, withDefaults(options)),
    draw: (board, options) => draw(board, withDefaults(options)),
    formatBoard: (board, options) => formatBoard(board, withDefaults(options)),
    isSolvable: (board, options) => isSolvable(board, withDefaults(options)),
    parseBoard: (board, options) => parseBoard(board, withDefaults(options)),
    parseBoards: (text, options) => parseBoards(text, withDefaults(options)),
    parseGoal: (goal, options) => parseGoal(goal, withDefaults(options)),
    formatMoves: (board, moves, options) => formatMoves(board, moves, withDefaults(options)),
    rank: (board, options) => rank(board, withDefaults(options)),
    unrank,
    ...solveCalls(runner),
    ...solveManyCalls(runner),
    ...hintCalls(runner),
    ...verifyCalls(runner),
    ...analyseCalls(runner),
    ...scrambleCalls(runner),
    ...inspectCalls(runner),
    ...compareCalls(runner),
    ...checkHeuristicCalls(runner),
    ...censusCalls(runner),
    ...watchCalls(runner),
    dispose: () => runner.resources.dispose(),
  };
}

/** Makes an engine with tables of its own. Its options are the defaults of its calls. */
export function createEngine(options: EngineOptions = {}): Engine {
  return engineOn<unknown>(portableHost, options);
}
