import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useKeys } from "../keyboard.js";
import { gridText } from "../state/subject.js";
import { BoardView, type BoardViewProps } from "./board-view.js";
import { CellButtons } from "./cell-buttons.js";

/** A board on which two cells are swapped by choosing both, or by dragging one. Escape clears a choice. */
export function SwapBoard({ onSwap, ...board }: BoardViewProps & { onSwap(a: number, b: number): void }): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  useLayoutEffect(() => setChosen(undefined), [gridText(board.grid)]);
  useKeys(({ key }) => key === "Escape" && setChosen(undefined));
  const swap = (a: number, b: number): void => {
    setChosen(undefined);
    if (a !== b) onSwap(a, b);
  };
  return (
    <BoardView {...board} marked={chosen === undefined ? undefined : { cell: chosen }}>
      <CellButtons
        grid={board.grid}
        chosen={chosen}
        onDrag={swap}
        onPress={(cell) => (chosen === undefined ? setChosen(cell) : swap(chosen, cell))}
      />
    </BoardView>
  );
}
