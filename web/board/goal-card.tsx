import type { ComponentChildren, JSX } from "preact";
import type { ViewProps } from "../state/view-props.js";
import { useText } from "../text/language.js";
import { BoardView } from "./board-view.js";

/** The goal, small, with its name. */
export function GoalCard({ place, start, children }: ViewProps & { children?: ComponentChildren }): JSX.Element {
  const text = useText();
  return (
    <section class="goal-card">
      <BoardView grid={start.goal} label={text.goal} isPlain={place.goal === "rows"} />
      <div>
        <h2>{text.goal}</h2>
        <p class="quiet">{text.goals[typeof place.goal === "string" ? place.goal : "custom"]}</p>
      </div>
      {children}
    </section>
  );
}
