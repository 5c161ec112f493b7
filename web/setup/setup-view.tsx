import type { JSX } from "preact";
import { GoalCard } from "../board/goal-card.js";
import { Solvability } from "../board/solvability.js";
import { SwapBoard } from "../board/swap-board.js";
import { useStored } from "../state/storage.js";
import { gridText, readBoard, swapped, withBoard } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { useText } from "../text/language.js";
import { Scrambler } from "./scrambler.js";
import { TextEntry } from "./text-entry.js";

export function SetupView(props: ViewProps): JSX.Element {
  const { place, start, go } = props;
  const text = useText();
  const [draft, setDraft] = useStored("board-text", "");
  const applyBoard = (typed: string): void => {
    const { board, goal } = readBoard(typed, place.goal);
    go(goal ? { board, goal } : withBoard(place, board));
  };
  const isDrafting = draft.trim() !== "";
  return (
    <>
      <div class="stage">
        <SwapBoard
          grid={place.board}
          game={start}
          label={text.board}
          onSwap={(a, b) => go({ board: swapped(place.board, a, b) })}
        />
        <div class="controls">
          <p class="quiet">{text.swapHelp}</p>
          <div class="row">
            <button type="button" class="primary" data-lead onClick={() => go({ view: "solve" })}>
              {text.solveIt}
            </button>
            <button type="button" onClick={() => go({ view: "play" })}>
              {text.playIt}
            </button>
          </div>
        </div>
      </div>
      <div class="panel">
        {isDrafting ? <p class="notice">{text.notUsedYet}</p> : <Solvability {...props} />}
        <section>
          <h2>{text.newBoard}</h2>
          {(["picture", "tap"] as const).map((view) => (
            <button key={view} type="button" onClick={() => go({ view })}>
              {text.views[view]}
            </button>
          ))}
          <Scrambler {...props} />
          <TextEntry
            label={text.paste}
            action={text.useBoard}
            placeholder={gridText(place.board, " ")}
            draft={draft}
            setDraft={setDraft}
            apply={applyBoard}
          />
        </section>
        <GoalCard {...props}>
          <button type="button" onClick={() => go({ view: "goal" })}>
            {text.changeGoal}
          </button>
        </GoalCard>
      </div>
    </>
  );
}
