export type { AnalyseOptions, Analysis } from "./api/analyse.js";
export { type ApplyOptions, applyMoves, type FormatMovesOptions, formatMoves } from "./api/apply.js";
export type { DistanceInput } from "./api/at-distance.js";
export type { MovesInput, MovesRecord } from "./api/attempt.js";
export {
  formatBoard,
  isSolvable,
  type ParsedBoard,
  parseBoard,
  parseBoards,
  parseGoal,
  rank,
  unrank,
} from "./api/boards.js";
export { analyse, analyseAsync, analyseMany } from "./api/calls/analyse.js";
export { census, censusAsync } from "./api/calls/census.js";
export { checkHeuristic } from "./api/calls/check-heuristic.js";
export { compare, compareAsync } from "./api/calls/compare.js";
export { hint, hintAsync } from "./api/calls/hint.js";
export { inspect } from "./api/calls/inspect.js";
export { scramble, scrambleAsync, scrambleMany } from "./api/calls/scramble.js";
export { solve, solveAsync } from "./api/calls/solve.js";
export { solveMany } from "./api/calls/solve-many.js";
export { verify, verifyAsync, verifyMany } from "./api/calls/verify.js";
export { watch } from "./api/calls/watch.js";
export type { Census, CensusOptions } from "./api/census.js";
export type { HeuristicReport } from "./api/check-heuristic.js";
export type { CompareOptions, Comparison } from "./api/compare.js";
export { type DrawOptions, draw } from "./api/draw.js";
export { createEngine, type Engine, type EngineOptions } from "./api/engine.js";
export type { Hint, HintOptions } from "./api/hint.js";
export type { Inspection } from "./api/inspect.js";
export type { Known } from "./api/known.js";
export type { SolveOptions } from "./api/options.js";
export type { ScrambleOptions } from "./api/scramble.js";
export type { Verdict, VerifyOptions } from "./api/verify.js";
export type { WatchOptions } from "./api/watch.js";
export type { BatchResult, SolveResult } from "./engine/result.js";
export type { Algorithm } from "./engine/settings.js";
export type { Tier } from "./exact/patterns/tier.js";
export type { HeuristicFunction } from "./heuristics/basic.js";
export type { HeuristicName } from "./heuristics/heuristic.js";
export type { BatchOptions } from "./notation/batch.js";
export type { BoardInput, GoalInput } from "./notation/input.js";
export type { Notation } from "./notation/moves.js";
export type { SizeInput } from "./notation/size.js";
export type { Board, PartialGoal, Size } from "./puzzle/board.js";
export type { AnyGoalName, GoalName } from "./puzzle/goal.js";
export type { MetricName } from "./puzzle/metric.js";
export { type ErrorCode, type ErrorDetails, type ErrorKind, SlidewiseError } from "./runtime/error.js";
export type { Progress } from "./runtime/meter.js";
export type { GoalTest, TieRule } from "./textbook/conventions.js";
export type { FrontierEvent, SearchEvent, SearchNode } from "./textbook/event.js";
export type { TraceNode, TraceStep } from "./textbook/trace.js";
