import type { JSX } from "preact";
import type { Board, Size } from "slidewise";
import { BoardView } from "../board/board-view.js";
import { CellButtons } from "../board/cell-buttons.js";
import { shortcutOf, useKeys } from "../keyboard.js";
import { useStored } from "../state/storage.js";
import { usePlayText } from "../text/play.js";

interface TapInProps {
  /** Under which the taps so far are kept. */
  name: string;
  size: Size;
  /** A photo of the board, and its cells' height over their width. */
  backdrop?: { url: string; aspect: number };
  onDone(board: Board): void;
}

/** Copies a board at one tap a tile. The cell that is left is the blank. Give it a key for each size. */
export function TapIn({ name, size: { width, height }, backdrop, onDone }: TapInProps): JSX.Element {
  const text = usePlayText();
  const empty = Array<number | null>(width * height).fill(null);
  const [tiles, setTiles] = useStored(`tapped-${name}-${width}x${height}`, empty);
  const next = tiles.findIndex((_, index) => !tiles.includes(index + 1)) + 1;
  const tap = (cell: number): void => {
    const after = tiles.with(cell, tiles[cell] === null ? next : null);
    const isDone = after.indexOf(null) === after.lastIndexOf(null);
    // Over a photo the taps stay, less the last, so that Back can check them against it.
    setTiles(isDone ? (backdrop ? tiles : empty) : after);
    if (isDone) onDone({ width, height, tiles: after.map((tile) => tile ?? 0) });
  };
  const undo = (): void => setTiles(tiles.map((tile) => (tile === next - 1 ? null : tile)));
  useKeys((event) => shortcutOf(event) === "z" && undo());
  const grid = { width, height, tiles };
  return (
    <>
      <div class="headline" role="status">
        <h2>{text.tapWhere(next)}</h2>
      </div>
      <div class="stage" style={{ "--aspect": backdrop?.aspect }}>
        <BoardView grid={grid} label={text.board} free="" isPlain>
          {backdrop && <img class="backdrop" src={backdrop.url} alt="" />}
          <CellButtons grid={grid} onPress={tap} isLead isPlain />
        </BoardView>
        <div class="controls">
          <p class="quiet">{text.tapHelp}</p>
          <button type="button" aria-disabled={next === 1} onClick={undo}>
            {text.undo}
          </button>
        </div>
      </div>
    </>
  );
}
