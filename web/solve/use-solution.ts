import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MetricName, SolveResult } from "slidewise";
import type { Game } from "slidewise/game";
import { lengthOf } from "../moves.js";
import { type Task, useTask } from "../solver/use-task.js";
import { isWhole } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import type { Solution } from "../state/work.js";

/** Seconds, for boards that may be too large to prove. */
const FIRST_TIMEOUT = 3;
const LONGER_TIMEOUT = 60;
const QUICK_TIMEOUT = 0.7;
const MAX_PROVED_CELLS = 16;
/** Up to here every proof is instant. */
const MAX_TABLE_CELLS = 10;

function withBound(solution: Solution, lowerBound: number): Solution {
  return { ...solution, lowerBound: Math.max(lowerBound, solution.lowerBound ?? 0) };
}

function withResult(before: Solution, result: SolveResult, metric: MetricName): Solution {
  if (result.status === "unsolvable") return before;
  const { nodes = 0, ms = 0 } = before.effort ?? {};
  const effort = { nodes: nodes + result.nodes, ms: ms + result.searchMs + result.tablesMs };
  const solution = { ...withBound(before, result.lowerBound), effort };
  if (result.status !== "solved" || (before.best !== undefined && lengthOf(before.best, metric) <= result.length))
    return solution;
  return { ...solution, best: result.moves, ...(!before.isFollowed && { shown: { moves: result.moves, step: 0 } }) };
}

interface Solving {
  solution: Solution;
  /** After the moves that are shown. */
  end: Game;
  task: Task<"solve">;
  change(change: (solution: Solution) => Solution): void;
  searchLonger(): void;
}

/** Searches when nothing has been found yet. Each search goes on from what is known, and only adds to it. */
export function useSolution({ place: { board, goal, metric }, start, work, update }: ViewProps): Solving {
  const cells = board.tiles.length;
  const solution = work[metric] ?? {};
  const { shown, best, lowerBound } = solution;
  const change: Solving["change"] = (change) => update((work) => ({ ...work, [metric]: change(work[metric] ?? {}) }));
  const task = useTask("solve", {
    // A reload in the middle of a proof keeps its rounds so far.
    progress: (progress) => change((before) => withBound(before, progress.lowerBound)),
    value: (result) => change((before) => withResult(before, result, metric)),
  });
  const end = useMemo(() => start.move(shown?.moves ?? ""), [shown?.moves]);

  const search = (seconds: number): void => {
    const isShownBetter = end.isSolved && (best === undefined || lengthOf(end.moves, metric) < lengthOf(best, metric));
    const timeout = cells > MAX_PROVED_CELLS ? seconds : undefined;
    task.start(board, { goal, metric, timeout, known: { moves: isShownBetter ? end.moves : best, lowerBound } });
  };
  // In pushes, or with like tiles or free cells, a proof may take minutes. The person can start on a quick answer meanwhile.
  const searchQuicklyFirst = async (): Promise<void> => {
    const quick = await task.start(board, { goal, metric, fast: true, timeout: QUICK_TIMEOUT, known: { lowerBound } });
    if (quick?.status !== "solved" || quick.optimal || quick.reason === "aborted") return;
    change((before) => ({ ...before, isFollowed: true }));
    task.start(board, { goal, metric, known: quick });
  };
  useLayoutEffect(() => {
    const isSlow =
      cells > MAX_TABLE_CELLS && cells <= MAX_PROVED_CELLS && (metric === "multi-tile" || !isWhole(start.goal));
    if (!start.isSolvable || best !== undefined) return task.drop;
    if (isSlow && !shown) searchQuicklyFirst();
    else search(FIRST_TIMEOUT);
    return task.drop;
  }, [metric]);
  return { solution, end, task, change, searchLonger: () => search(LONGER_TIMEOUT) };
}
