import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "slidewise";
import { Segments } from "../controls.js";
import { TaskStatus } from "../solver/task-status.js";
import { useTask } from "../solver/use-task.js";
import { useStored } from "../state/storage.js";
import { goalForSize, isWhole } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { useText } from "../text/language.js";
import { offeredSize, SizeMenus } from "./size-menus.js";

/** Moves for each cell, and the most. They stay within the deepest board of every size, for a whole goal. */
const DIFFICULTIES = { easy: [1.3, 8], medium: [2.4, 20], hard: [3.6, 32], random: undefined } as const;
type Difficulty = keyof typeof DIFFICULTIES;

function distanceFor(difficulty: Difficulty, { width, height }: Size): number | undefined {
  const level = DIFFICULTIES[difficulty];
  return level && Math.min(level[1], Math.floor(level[0] * (width * height - 2.3)));
}

export function Scrambler({ place, start, go }: ViewProps): JSX.Element {
  const text = useText();
  const task = useTask("scramble");
  const [difficulty, setDifficulty] = useStored<Difficulty>("difficulty", "medium");
  const [size, setSize] = useState(offeredSize(place.board));
  useLayoutEffect(() => setSize(offeredSize(place.board)), [place.board.width, place.board.height]);
  const hasLevels = isWhole(start.goal);
  const scramble = async (wanted: Size): Promise<void> => {
    setSize(wanted);
    const goal = goalForSize(place, wanted);
    const distance = hasLevels ? distanceFor(difficulty, wanted) : undefined;
    const board = await task.start({ size: wanted, goal, distance });
    if (board) go({ board, goal });
  };
  return (
    <section>
      <button type="button" onClick={() => scramble(size)}>
        {text.scramble}
      </button>
      <details>
        <summary>{text.sizeAndDifficulty}</summary>
        <section>
          <SizeMenus size={size} onChange={scramble} />
          {hasLevels && (
            <Segments label={text.difficulty} options={text.difficulties} value={difficulty} onChange={setDifficulty} />
          )}
        </section>
      </details>
      <TaskStatus task={task} />
    </section>
  );
}
