import type { JSX } from "preact";
import { gridText } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { useLearnText } from "../text/learn.js";
import { costLabel } from "./costs.js";
import { MiniBoard } from "./mini-board.js";
import { type Moment, nodeAt } from "./moment.js";
import type { Trace } from "./trace.js";

/** DFS may find a way of many thousands. */
const MAX_SHOWN_MOVES = 60;

export interface MomentProps {
  trace: Trace;
  moment: Moment;
  informed: boolean;
}

export function WaitingBoards({ trace, moment: { waiting, bound }, informed }: MomentProps): JSX.Element {
  const text = useLearnText();
  const rest = waiting.size - waiting.first.length;
  return (
    <section class="waiting">
      <h2>
        {bound === undefined ? text.nextUp : text.currentPath}{" "}
        {rest > 0 && <span class="quiet">{text.more(rest)}</span>}
      </h2>
      <ol class={bound === undefined ? "frontier" : "closed"}>
        {waiting.first.map((id) => {
          const node = nodeAt(trace, id);
          return (
            <li key={id}>
              <MiniBoard board={node.board} />
              {costLabel(node, informed)}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function FinalPath({ start, moves }: ViewProps & { moves: string }): JSX.Element {
  const text = useLearnText();
  const end = start.move(moves.slice(0, MAX_SHOWN_MOVES));
  const boards = Array.from({ length: end.moveCount + 1 }, (_, made) => end.goTo(made).board);
  return (
    <section class="wide">
      <h2>{text.finalPath}</h2>
      {moves.length > MAX_SHOWN_MOVES && <p class="quiet">{text.longPath(MAX_SHOWN_MOVES)}</p>}
      <div class="row final-path">
        {boards.map((each) => (
          <MiniBoard key={gridText(each, " ")} board={each} />
        ))}
      </div>
    </section>
  );
}
