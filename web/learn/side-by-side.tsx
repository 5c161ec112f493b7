import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board, SolveResult } from "slidewise";
import { TaskStatus } from "../solver/task-status.js";
import { useTask } from "../solver/use-task.js";
import { grouped } from "../text/format.js";
import { useText } from "../text/language.js";
import { useLearnText } from "../text/learn.js";
import { CHOICES, type Lesson } from "./lesson.js";
import { type Settings, settingsOf } from "./settings.js";

const FIRST_SECONDS = 2;
const LONGER_SECONDS = 60;
/** The rest of a cell is for the number. */
const LONGEST_BAR_PERCENT = 62;

interface Row {
  settings: Settings;
  result?: Exclude<SolveResult, { status: "unsolvable" }>;
}

function rowsFor(lesson: Lesson): Row[] {
  return CHOICES.algorithm.flatMap((algorithm) => {
    const settings = settingsOf({ ...lesson, algorithm });
    if (!settings.heuristic) return { settings };
    return CHOICES.heuristic.map((heuristic) => ({ settings: { ...settings, heuristic } }));
  });
}

function WorkChart({ rows }: { rows: Row[] }): JSX.Element {
  const text = useLearnText();
  const most = Math.log1p(
    Math.max(1, ...rows.flatMap(({ result }) => (result ? [result.nodes, result.peakFrontier ?? 0] : []))),
  );
  const bar = (value: number, kind: string, isStopped: boolean): JSX.Element => (
    <td>
      <div class="bars">
        <span class={kind} style={{ width: `${(LONGEST_BAR_PERCENT * Math.log1p(value)) / most}%` }} />
        {(isStopped ? "≥ " : "") + grouped(value)}
      </div>
    </td>
  );
  const row = ({ settings: { algorithm, heuristic }, result }: Row): JSX.Element => {
    const isStopped = result?.status === "stopped";
    return (
      <tr key={algorithm + heuristic} class={isStopped ? "stopped" : undefined}>
        <th scope="row">
          {text.algorithms[algorithm]} {heuristic && <span class="quiet">{text.heuristics[heuristic]}</span>}
          {isStopped && <em>{text.unfinished}</em>}
        </th>
        {result ? (
          <>
            {bar(result.nodes, "generated", isStopped)}
            {bar(result.peakFrontier ?? 0, "held", isStopped)}
          </>
        ) : (
          <td colSpan={2} class="not-run">
            {text.notRun}
          </td>
        )}
      </tr>
    );
  };
  return (
    <table class="chart work">
      <thead>
        <tr>
          <th scope="col">{text.algorithm}</th>
          <th scope="col">{text.generated}</th>
          <th scope="col">{text.held}</th>
        </tr>
      </thead>
      <tbody>{rows.map(row)}</tbody>
    </table>
  );
}

/** Every search on one board, a row at a time. */
export function SideBySide({ board, goal, lesson }: { board: Board; goal: Board; lesson: Lesson }): JSX.Element {
  const [text, common] = [useLearnText(), useText()];
  const task = useTask("solve");
  const [rows, setRows] = useState(() => rowsFor(lesson));
  const isUnfinished = ({ result }: Row): boolean => result?.status !== "solved";
  // A row may finish just as Stop is pressed, and the rest must still not run.
  const isStopping = useRef(false);
  const stop = (): void => {
    isStopping.current = true;
    task.stop();
  };
  const run = async (timeout: number): Promise<void> => {
    isStopping.current = false;
    for (const row of rows.filter(isUnfinished)) {
      const result = await task.start(board, { ...row.settings, goal, timeout });
      if (!result || result.status === "unsolvable") return;
      setRows((before) => before.map((each) => (each === row ? { ...row, result } : each)));
      if (isStopping.current) return;
    }
  };
  useLayoutEffect(() => void run(FIRST_SECONDS), []);
  return (
    <section class="wide" aria-busy={task.running}>
      <h2>{text.sideBySide}</h2>
      <p class="quiet">{text.sideBySideHelp}</p>
      <WorkChart rows={rows} />
      {task.error && <TaskStatus task={task} />}
      {rows.some(isUnfinished) && (
        <div class="row">
          <button type="button" onClick={task.running ? stop : () => run(LONGER_SECONDS)}>
            {task.running ? common.stop : text.runAgain(LONGER_SECONDS)}
          </button>
        </div>
      )}
    </section>
  );
}
