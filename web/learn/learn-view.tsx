import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MAX_TABLE_CELLS } from "../../src/heuristics/distance-table.js";
import { boardLine, grouped } from "../../src/notation/format.js";
import { movesIn } from "../../src/notation/moves.js";
import { MiniBoard } from "../board/mini-board.js";
import { Menu } from "../controls.js";
import { TaskStatus } from "../solver/task-status.js";
import { useTask } from "../solver/use-task.js";
import type { Text } from "../text/en.js";
import { useText } from "../text/language.js";
import { Timeline } from "../timeline.js";
import { Solvability } from "../views/solvability.js";
import type { ViewProps } from "../views/view-props.js";
import { DepthChart, WorkChart } from "./charts.js";
import { type Moment, momentOf } from "./moment.js";
import { TREE_NODES, type Trace } from "./trace.js";
import { TreeView } from "./tree-view.js";

type Algorithm = keyof Text["algorithms"];
type Heuristic = keyof Text["heuristics"];

const EASY_DISTANCE = 6;

function narrate(text: Text, trace: Trace, { step, isEnd, start, end }: Moment, informed: boolean): string {
  if (isEnd)
    return trace.moves === undefined
      ? text.recordingEnds
      : text.foundPath(trace.moves.length, trace.found.length === 2);
  const expanded = trace.expanded[step];
  if (expanded < 0) return trace.bounds[step] > 0 ? text.newRound(trace.bounds[step]) : text.searchBegins;
  if (trace.closedAt[expanded] < step) return text.turnsBack(Math.abs(trace.depths[expanded]) - 1);
  const node = end - start <= TREE_NODES ? trace.trees.get(expanded) : undefined;
  return text.expands(Math.abs(trace.depths[expanded]) - 1, informed ? node?.h : undefined, end - trace.ends[step - 1]);
}

function EasyBoardButton({ place, puzzle, go }: ViewProps): JSX.Element {
  const text = useText();
  const task = useTask("scramble");
  const isSmall = puzzle.cells <= MAX_TABLE_CELLS;
  const goal = isSmall || typeof place.goal === "string" ? place.goal : "standard";
  const scramble = async (): Promise<void> => {
    const board = await task.start({ size: isSmall ? place.board : "3x3", goal, distance: EASY_DISTANCE });
    if (board) go({ board, goal });
  };
  return (
    <button type="button" onClick={scramble}>
      {text.easyBoard}
    </button>
  );
}

function FinalPath({ place: { board }, puzzle, moves }: ViewProps & { moves: string }): JSX.Element {
  const text = useText();
  const boards = puzzle.boardsAlong(board.tiles, movesIn(moves));
  return (
    <section class="wide">
      <h2>{text.finalPath}</h2>
      <div class="row final-path">
        {boards.map((each) => (
          <MiniBoard key={boardLine(each)} board={each} />
        ))}
      </div>
    </section>
  );
}

function Lesson(props: ViewProps): JSX.Element {
  const { board } = props.place;
  const { goal } = props.puzzle;
  const text = useText();
  const [tracer, comparer] = [useTask("trace"), useTask("compare")];
  const [algorithm, setAlgorithm] = useState<Algorithm>("astar");
  const [heuristic, setHeuristic] = useState<Heuristic>("manhattan");
  const [shown, setShown] = useState<{ trace: Trace; informed: boolean; step: number }>();
  const informed = algorithm === "astar" || algorithm === "idastar";
  useEffect(() => {
    tracer
      .start(board, { goal, algorithm, heuristic: informed ? heuristic : undefined })
      .then((trace) => trace && setShown({ trace, informed, step: 0 }));
  }, [board, algorithm, heuristic]);
  useEffect(() => {
    const [algorithms, heuristics] = [
      Object.keys(text.algorithms) as Algorithm[],
      Object.keys(text.heuristics) as Heuristic[],
    ];
    comparer.start(board, { goal, algorithms, heuristics, weight: 1 });
  }, [board]);

  const moment = useMemo(() => shown && momentOf(shown.trace, shown.step), [shown]);
  const isTree = moment !== undefined && moment.end - moment.start <= TREE_NODES;
  const states = (["current", "frontier", "closed", "pruned", "path"] as const).filter((state) =>
    isTree ? state !== "pruned" || algorithm === "idastar" : state === "frontier" || state === "closed",
  );
  return (
    <>
      <div class="stage" aria-busy={tracer.running}>
        {!shown || !moment ? (
          <div class="canvas" />
        ) : isTree ? (
          <TreeView trace={shown.trace} moment={moment} informed={shown.informed} />
        ) : (
          <DepthChart moment={moment} />
        )}
        <p class="narration" role="status">
          {shown && moment && !tracer.running ? narrate(text, shown.trace, moment, shown.informed) : text.working}
        </p>
        <Timeline
          step={shown?.step ?? 0}
          last={shown ? shown.trace.ends.length - 1 : 0}
          setStep={(step) => setShown(shown && { ...shown, step })}
          stride={isTree ? 1 : Math.ceil((shown?.step ?? 0) / 8)}
        />
      </div>
      <div class="panel">
        <div class="row fill">
          <Menu label={text.algorithm} options={text.algorithms} value={algorithm} onChange={setAlgorithm} />
          {informed && (
            <Menu label={text.heuristic} options={text.heuristics} value={heuristic} onChange={setHeuristic} />
          )}
        </div>
        <p>{text.lessons[algorithm]}</p>
        <dl class="figures">
          <div>
            <dt>{text.inTree}</dt>
            <dd>{grouped(moment ? moment.end - moment.start : 0)}</dd>
          </div>
          <div>
            <dt>{text.states.frontier}</dt>
            <dd>{grouped(moment?.frontier ?? 0)}</dd>
          </div>
          {shown && shown.trace.bounds[shown.step] > 0 && (
            <div>
              <dt>{text.boundLabel}</dt>
              <dd>{shown.trace.bounds[shown.step]}</dd>
            </div>
          )}
        </dl>
        <ul class="legend">
          {states.map((state) => (
            <li key={state} class={state}>
              {text.states[state]}
            </li>
          ))}
        </ul>
        {isTree && <p class="quiet">{informed ? text.costsHelp : text.depthHelp}</p>}
        <TaskStatus task={tracer} />
        <EasyBoardButton {...props} />
      </div>
      {moment?.isEnd && shown?.trace.moves && <FinalPath {...props} moves={shown.trace.moves} />}
      <section class="wide">
        <h2>{text.sideBySide}</h2>
        <p class="quiet">{text.sideBySideHelp}</p>
        {comparer.value && <WorkChart rows={comparer.value} />}
        <TaskStatus task={comparer} />
      </section>
    </>
  );
}

export function LearnView(props: ViewProps): JSX.Element {
  const { place, puzzle } = props;
  const text = useText();
  if (puzzle.cells <= MAX_TABLE_CELLS && puzzle.isSolvable(place.board.tiles)) return <Lesson {...props} />;
  return (
    <div class="panel alone">
      {puzzle.cells > MAX_TABLE_CELLS ? (
        <p class="notice">{text.tooLargeToWatch(MAX_TABLE_CELLS)}</p>
      ) : (
        <Solvability {...props} />
      )}
      <EasyBoardButton {...props} />
    </div>
  );
}
