import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "slidewise/game";
import { movesBefore, stepsOf } from "../moves.js";
import { TaskStatus } from "../solver/task-status.js";
import { useTask } from "../solver/use-task.js";
import type { Place } from "../state/address.js";
import { usePlayText } from "../text/play.js";

/** Up to here, every distance is a look in a table. */
export const MAX_TRAIL_CELLS = 10;
/** How many of the latest steps get their distance shown. */
const TRAIL_LENGTH = 48;

interface Chip {
  step: number;
  distance: number | null;
  isLost: boolean;
  open(): Game;
}

interface TrailProps {
  place: Place;
  game: Game;
  jump(game: Game): void;
}

/** The true distance after each step. */
export function Trail({ place: { goal, metric }, game, jump }: TrailProps): JSX.Element {
  const text = usePlayText();
  const task = useTask("analyse");
  const [chips, setChips] = useState<Chip[]>([]);
  useLayoutEffect(() => {
    const steps = stepsOf(game.moves, metric);
    const first = Math.max(0, steps.length - TRAIL_LENGTH);
    const after = (step: number): Game => game.goTo(movesBefore(steps, step));
    task.start(after(first).board, steps.slice(first).join(""), { goal, metric }).then((analysis) => {
      if (!analysis) return;
      setChips(
        analysis.distances.map((distance, index) => ({
          step: first + index,
          distance,
          isLost: analysis.lostAt.includes(index),
          open: () => after(first + index),
        })),
      );
    });
  }, [game.moves, metric]);
  return (
    <section>
      <h2>{text.distanceTrail}</h2>
      <ol class="trail">
        {chips.map(({ step, distance, isLost, open }) => (
          <li key={step}>
            <button
              type="button"
              class={isLost ? "lost" : ""}
              aria-label={text.trailStep(text.length(step, metric), distance ?? "?", isLost)}
              onClick={() => jump(open())}
            >
              {distance}
              {isLost && "↑"}
            </button>
          </li>
        ))}
      </ol>
      <p class="quiet">{text.trailHelp}</p>
      {task.error && <TaskStatus task={task} />}
    </section>
  );
}
