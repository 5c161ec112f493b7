import type { JSX } from "preact";
import { namedGoalsReached, parityOf } from "../../src/puzzle/parity.js";
import { useText } from "../text/language.js";
import type { ViewProps } from "./view-props.js";

/** Whether the board reaches its goal, why, and which named goals it reaches if not. */
export function Solvability({ place: { board }, puzzle, go }: ViewProps): JSX.Element {
  const text = useText();
  const parity = parityOf(board, puzzle.goal);
  const others = parity.solvable ? [] : namedGoalsReached(board);
  return (
    <div class={parity.solvable ? "notice good" : "notice bad"}>
      <p role="status">
        <strong>{parity.solvable ? text.solvable : text.unsolvable}</strong>{" "}
        {text.parity(parity, board.width % 2 === 0)}
        {!parity.solvable &&
          ` ${others.length > 0 ? text.reaches(others.map((name) => text.goals[name])) : text.swapTwo}`}
      </p>
      {others.length > 0 && (
        <div class="row">
          {others.map((goal) => (
            <button key={goal} type="button" onClick={() => go({ goal })}>
              {text.useGoal(text.goals[goal])}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
