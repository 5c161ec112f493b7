import { type Host, Resources } from "../engine/host.js";
import type { BatchResult, Invalid, SolveResult } from "../engine/result.js";
import type { HeuristicFunction } from "../heuristics/basic.js";
import type { BatchOptions } from "../notation/batch.js";
import type { BoardInput, GoalOptions } from "../notation/input.js";
import type { Board } from "../puzzle/board.js";
import { checkIsObject, refuse } from "../runtime/check-option.js";
import { quote, SlidewiseError } from "../runtime/error.js";
import { finish, finishAsync, type Work } from "../runtime/work.js";
import type { FrontierEvent, SearchEvent } from "../textbook/event.js";
import { type AnalyseOptions, type Analysis, analyser } from "./analyse.js";
import { applyMoves, formatMoves } from "./apply.js";
import {
  type Examiner,
  examineMany,
  examineOne,
  type MovesInput,
  type RecordOptions,
  type RecordsInput,
} from "./attempt.js";
import { formatBoard, isSolvable, parseBoard, parseBoards, parseGoal, rank, unrank } from "./boards.js";
import type { Census, CensusOptions } from "./census.js";
import { takingCensus } from "./census.js";
import { checkHeuristicWith, type HeuristicReport } from "./check-heuristic.js";
import type { CompareOptions, Comparison } from "./compare.js";
import { comparing } from "./compare.js";
import { draw } from "./draw.js";
import type { Hint, HintOptions } from "./hint.js";
import { hinting } from "./hint.js";
import type { Inspection } from "./inspect.js";
import { inspectingOne } from "./inspect.js";
import { type SolveOptions, toSettings } from "./options.js";
import type { ScrambleOptions } from "./scramble.js";
import { scrambleList } from "./scramble.js";
import { solving, solvingMany } from "./solve.js";
import type { Verdict, VerifyOptions } from "./verify.js";
import { verifier } from "./verify.js";
import type { WatchOptions } from "./watch.js";
import { type FrontierOptions, watching } from "./watch.js";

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

/** What a platform lends to one call. */
export type Platform<More> = (resources: Resources, canWait: boolean, options: More) => Host;

function checkEngineOptions(defaults: EngineOptions): void {
  const other = Object.keys(checkIsObject(defaults)).find((name) => !ENGINE_OPTIONS.includes(name));
  if (other) refuse(`${quote(other)} is not an option of an engine, which takes ${ENGINE_OPTIONS.join(", ")}`);
  toSettings(defaults);
}

export function engineOn<More>(platform: Platform<More>, given: EngineOptions & More): Engine<More> {
  checkEngineOptions(given);
  const defaults = Object.entries(given);
  const resources = new Resources();

  function withDefaults<O>(options: O | undefined): O & More {
    const own = options === undefined ? {} : (checkIsObject(options) as object);
    // Pairs bring their own goals.
    const applies = (name: string): boolean => name !== "goal" || !Reflect.get(own, "pairs");
    const missing = defaults.filter(([name]) => Reflect.get(own, name) === undefined && applies(name));
    return (missing.length > 0 ? { ...own, ...Object.fromEntries(missing) } : own) as O & More;
  }

  function begin<O, T>(options: O | undefined, canWait: boolean, start: (options: O, host: Host) => T): T {
    if (resources.isDisposed) throw new SlidewiseError("stopped", "the engine has been disposed of");
    const merged = withDefaults(options);
    return start(merged, platform(resources, canWait, merged));
  }

  const now = <O, T>(options: O | undefined, work: (options: O, host: Host) => Work<T>): T =>
    finish(begin(options, false, work));
  const later = async <O, T>(options: O | undefined, work: (options: O, host: Host) => Work<T>): Promise<T> =>
    finishAsync(begin(options, true, work), resources.timeSlice);

  type ExaminerFor<T> = (options: VerifyOptions, host: Host) => Examiner<T>;
  function one<T>(examinerFor: ExaminerFor<T>, board: BoardInput, moves: MovesInput) {
    return (options: VerifyOptions, host: Host): Work<T> => examineOne(examinerFor(options, host), board, moves);
  }
  async function* many<T>(
    examinerFor: ExaminerFor<T>,
    records: RecordsInput,
    options?: VerifyOptions & RecordOptions,
  ): AsyncGenerator<T | Invalid, void> {
    yield* begin(options, true, (merged, host) => examineMany(examinerFor(merged, host), records, merged));
  }

  const solve = (board: BoardInput, options?: SolveOptions): SolveResult =>
    now(options, solving.bind(undefined, board));

  return {
    applyMoves: (board, moves, options) => applyMoves(board, moves, withDefaults(options)),
    checkHeuristic: (heuristic, options) => checkHeuristicWith(solve, heuristic, withDefaults(options)),
    draw: (board, options) => draw(board, withDefaults(options)),
    formatBoard: (board, options) => formatBoard(board, withDefaults(options)),
    isSolvable: (board, options) => isSolvable(board, withDefaults(options)),
    parseBoard: (board, options) => parseBoard(board, withDefaults(options)),
    parseBoards: (text, options) => parseBoards(text, withDefaults(options)),
    parseGoal: (goal, options) => parseGoal(goal, withDefaults(options)),
    formatMoves: (board, moves, options) => formatMoves(board, moves, withDefaults(options)),
    rank: (board, options) => rank(board, withDefaults(options)),
    unrank,
    solve,
    solveAsync: (board, options) => later(options, solving.bind(undefined, board)),
    async *solveMany(boards, options) {
      yield* begin(options, true, solvingMany.bind(undefined, boards));
    },
    hint: (board, options) => now(options, hinting.bind(undefined, board)),
    hintAsync: (board, options) => later(options, hinting.bind(undefined, board)),
    verify: (board, moves, options) => now(options, one(verifier, board, moves)),
    verifyAsync: (board, moves, options) => later(options, one(verifier, board, moves)),
    verifyMany: (records, options) => many(verifier, records, options),
    analyse: (board, moves, options) => now(options, one(analyser, board, moves)),
    analyseAsync: (board, moves, options) => later(options, one(analyser, board, moves)),
    analyseMany: (records, options) => many(analyser, records, options),
    scramble: (options) => now(options, scrambleList.bind(undefined, 1))[0],
    scrambleAsync: async (options) => (await later(options, scrambleList.bind(undefined, 1)))[0],
    scrambleMany: (count, options) => now(options, scrambleList.bind(undefined, count)),
    inspect: (board, options) => now(options, inspectingOne.bind(undefined, board)),
    compare: (boards, options) => now(options, comparing.bind(undefined, boards)),
    compareAsync: (boards, options) => later(options, comparing.bind(undefined, boards)),
    census: (options) => now(options, takingCensus),
    censusAsync: (options) => later(options, takingCensus),
    watch: ((board: BoardInput, options?: WatchOptions) =>
      begin(options, false, watching.bind(undefined, board))) as Engine<More>["watch"],
    dispose: () => resources.dispose(),
  };
}
