import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BoardView } from "../board/board-view.js";
import { GoalCard } from "../board/goal-card.js";
import { usePicture } from "../board/picture.js";
import { Solvability } from "../board/solvability.js";
import { MetricChoice } from "../controls.js";
import { useKeys } from "../keyboard.js";
import { lengthOf, movesBefore, slideOf, stepsOf } from "../moves.js";
import { TaskStatus } from "../solver/task-status.js";
import type { Shown } from "../state/address.js";
import type { ViewProps } from "../state/view-props.js";
import { following } from "../state/work.js";
import { useText } from "../text/language.js";
import { Timeline } from "../timeline.js";
import { MoveList } from "./move-list.js";
import { useSolution } from "./use-solution.js";

export function SolveView(props: ViewProps): JSX.Element {
  const { place, start } = props;
  const { metric } = place;
  const text = useText();
  const { faces } = usePicture();
  const { solution, end, task, change, searchLonger } = useSolution(props);
  const { shown, earlier, best, lowerBound, effort } = solution;
  const steps = useMemo(() => stepsOf(end.moves, metric), [end, metric]);
  const step = Math.min(shown?.step ?? 0, steps.length);
  const now = end.goTo(movesBefore(steps, step));
  const next = step < steps.length ? slideOf(now, steps[step]) : undefined;

  const show = (other: Shown): void => change((before) => following(before, other));
  const setStep = (to: number): void => {
    if (shown && to >= 0 && to <= steps.length) show({ moves: shown.moves, step: to });
  };
  useKeys(
    ({ key }) => (key === "ArrowRight" || key === "ArrowLeft") && setStep(step + (key === "ArrowRight" ? 1 : -1)),
  );

  const count = (length: number): string => text.length(length, metric);
  const isProved = Boolean(shown) && end.isSolved && steps.length === lowerBound;
  const bestLength = best === undefined ? Infinity : lengthOf(best, metric);
  const waiting = task.error ? text.noAnswer : task.running || !effort ? text.working : text.stopped;
  const proved = faces?.aspect ? text.provedAsRead : text.proved;
  const claim =
    shown && !end.isSolved ? text.notASolution : isProved ? proved : lowerBound ? text.bound(lowerBound) : "";
  return (
    <>
      <div role="status" class="headline">
        <h2>{shown ? count(steps.length) : start.isSolvable ? waiting : text.noSolution}</h2>
        {claim && <p class={isProved && !faces?.wasDoubtful ? "badge good" : "badge"}>{claim}</p>}
      </div>
      <div class="stage">
        <BoardView grid={now.board} game={now} label={text.board} marked={next} />
        <div class="controls">
          <p class="next">{next ? text.slide(next) : now.isSolved && text.atGoal}</p>
          {start.isSolvable && <Timeline step={step} last={steps.length} setStep={setStep} />}
        </div>
      </div>
      <div class="panel">
        {faces?.aspect && (
          <div class="notice offer">
            {text.checkPieces(faces.wasDoubtful)}
            <button type="button" onClick={() => props.go({ view: "picture" })}>
              {text.checkAgain}
            </button>
          </div>
        )}
        {!start.isSolvable && <Solvability {...props} />}
        <TaskStatus task={task} />
        {best !== undefined && (!end.isSolved || bestLength < steps.length) && (
          <div class="notice offer">
            {step > 0 && text.startsAgain}
            <button type="button" class="primary" onClick={() => show({ moves: best, step: 0 })}>
              {text.showFound(count(bestLength))}
            </button>
          </div>
        )}
        {earlier && (
          <button type="button" onClick={() => show(earlier)}>
            {text.showEarlier(count(lengthOf(earlier.moves, metric)), earlier.step)}
          </button>
        )}
        {effort && !task.running && bestLength !== lowerBound && !isProved && (
          <button type="button" onClick={searchLonger}>
            {text.searchLonger}
          </button>
        )}
        {steps.length > 0 && <MoveList place={place} steps={steps} step={step} />}
        <MetricChoice {...props} />
        <GoalCard {...props} />
        {effort && <p class="quiet">{text.effort(effort.nodes, effort.ms)}</p>}
      </div>
    </>
  );
}
