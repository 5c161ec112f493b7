import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PartialGoal } from "slidewise";
import { ARROW_KEYS, type Direction } from "../moves.js";
import { useText } from "../text/language.js";

/** Less than this is a tap that shook. */
const SWIPE_PIXELS = 10;

interface CellButtonsProps {
  grid: PartialGoal;
  onPress(cell: number): void;
  chosen?: number;
  /** With a mouse or a pen. A finger that moves is scrolling. */
  onDrag?(from: number, to: number): void;
  /** A board that takes swipes does not scroll, and leaves the arrow keys to its view. */
  onSwipe?(cell: number, direction: Direction): void;
  /** Whether it is its view's main control. */
  isLead?: boolean;
  /** Its empty cells are not yet known, where a goal's are free. */
  isPlain?: boolean;
}

/** An unseen button over each cell. They are one stop for the Tab key. */
export function CellButtons({
  grid,
  onPress,
  chosen,
  onDrag,
  onSwipe,
  isLead,
  isPlain,
}: CellButtonsProps): JSX.Element {
  const text = useText();
  const { width, tiles } = grid;
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, tiles.length - 1);
  const touch = useRef<{ cell: number; x: number; y: number; hasSwiped?: boolean; isUp?: boolean }>(undefined);
  const cells = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(cells.current?.querySelectorAll("button") ?? [])];

  const moveFocus = (event: KeyboardEvent, cell: number): void => {
    const direction = ARROW_KEYS[event.key];
    if (onSwipe || !direction) return;
    event.preventDefault();
    buttons()[cell + { D: width, L: -1, R: 1, U: -width }[direction]]?.focus();
  };
  const follow = ({ clientX, clientY, buttons: held }: PointerEvent): void => {
    const from = touch.current;
    if (!onSwipe || !from || from.hasSwiped || from.isUp || !held) return;
    const [right, down] = [clientX - from.x, clientY - from.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    from.hasSwiped = true;
    onSwipe(from.cell, Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U");
  };
  const drop = ({ clientX, clientY, pointerType }: PointerEvent): void => {
    const from = touch.current;
    if (!from || from.isUp) return;
    from.isUp = true;
    const to = buttons().indexOf(document.elementFromPoint(clientX, clientY) as HTMLElement);
    if (pointerType !== "touch" && to >= 0 && to !== from.cell) onDrag?.(from.cell, to);
  };
  // A short swipe ends in a click too. One that comes from a key has no `detail`.
  const click = ({ detail }: MouseEvent, cell: number): void => {
    if (!detail || !touch.current?.hasSwiped) onPress(cell);
  };
  return (
    <div class={onSwipe ? "cells swiped" : "cells"} ref={cells} onPointerMove={follow} onPointerUp={drop}>
      {tiles.map((tile, cell) => (
        <button
          key={cell}
          type="button"
          tabIndex={cell === stop ? 0 : -1}
          data-lead={(isLead && cell === stop) || undefined}
          aria-label={text.cell(isPlain ? (tile ?? undefined) : tile, Math.floor(cell / width) + 1, (cell % width) + 1)}
          aria-pressed={onDrag || chosen !== undefined ? chosen === cell : undefined}
          onFocus={() => setFocused(cell)}
          onKeyDown={(event) => moveFocus(event, cell)}
          onClick={(event) => click(event, cell)}
          onPointerDown={({ clientX: x, clientY: y }) => {
            touch.current = { cell, x, y };
          }}
        />
      ))}
    </div>
  );
}
