import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Board } from "../../src/puzzle/board.js";
import { DOWN, LEFT, OFF_BOARD, RIGHT, UP } from "../../src/puzzle/move.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { useText } from "../text/language.js";

export const ARROW_KEYS: Record<string, number | undefined> = {
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  ArrowUp: UP,
};

interface CellButtonsProps {
  board: Board;
  puzzle: Puzzle;
  onPress(cell: number): void;
  /** For editing: the chosen cell, if any, and a drag from one cell to another. Arrow keys then move the focus. */
  editing?: { chosen?: number; onDrag(from: number, to: number): void };
}

/** An unseen button over each cell. They are one stop for the Tab key. */
export function CellButtons({ board, puzzle, onPress, editing }: CellButtonsProps): JSX.Element {
  const text = useText();
  const [focused, setFocused] = useState(0);
  const dragged = useRef<number>(undefined);
  const grid = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(grid.current?.querySelectorAll("button") ?? [])];

  const moveFocus = (event: KeyboardEvent, cell: number): void => {
    const move = ARROW_KEYS[event.key];
    if (!editing || move === undefined) return;
    event.preventDefault();
    if (puzzle.step(cell, move) !== OFF_BOARD) buttons()[puzzle.step(cell, move)].focus();
  };
  // A touch keeps its first target, so the cell under the finger is looked up.
  const drop = ({ clientX, clientY }: PointerEvent): void => {
    const from = dragged.current;
    const to = buttons().indexOf(document.elementFromPoint(clientX, clientY) as HTMLElement);
    dragged.current = undefined;
    if (from === undefined || to < 0 || to === from) return;
    if (editing) editing.onDrag(from, to);
    else onPress(from);
  };
  return (
    <div class="cells" ref={grid}>
      {board.tiles.map((tile, cell) => (
        <button
          key={cell}
          type="button"
          tabIndex={cell === Math.min(focused, board.tiles.length - 1) ? 0 : -1}
          aria-label={text.cell(tile, puzzle.rowOf[cell] + 1, puzzle.columnOf[cell] + 1)}
          aria-pressed={editing && editing.chosen === cell}
          onFocus={() => setFocused(cell)}
          onKeyDown={(event) => moveFocus(event, cell)}
          onClick={() => onPress(cell)}
          onPointerDown={() => {
            dragged.current = cell;
          }}
          onPointerUp={drop}
        />
      ))}
    </div>
  );
}
