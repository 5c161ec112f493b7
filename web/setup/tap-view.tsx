import type { JSX } from "preact";
import type { Board, Size } from "slidewise";
import { BoardView } from "../board/board-view.js";
import { CellButtons } from "../board/cell-buttons.js";
import { shortcutOf, useKeys } from "../keyboard.js";
import { useStored } from "../state/storage.js";
import { withBoard } from "../state/subject.js";
import type { ViewProps } from "../state/view-props.js";
import { usePlayText } from "../text/play.js";
import { offeredSize, SizeMenus } from "./size-menus.js";

interface TapInProps {
  size: Size;
  onDone(board: Board): void;
}

/** Copies a board at one tap a tile. The cell that is left is the blank. Give it a key for each size. */
export function TapIn({ size: { width, height }, onDone }: TapInProps): JSX.Element {
  const text = usePlayText();
  const empty = Array<number | null>(width * height).fill(null);
  const [tiles, setTiles] = useStored(`tapped-${width}x${height}`, empty);
  const next = tiles.findIndex((_, index) => !tiles.includes(index + 1)) + 1;
  const tap = (cell: number): void => {
    const after = tiles.with(cell, tiles[cell] === null ? next : null);
    const isDone = after.indexOf(null) === after.lastIndexOf(null);
    setTiles(isDone ? empty : after);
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
      <div class="stage">
        <BoardView grid={grid} label={text.board} free="" isPlain>
          <CellButtons grid={grid} onPress={tap} isLead />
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

export function TapView({ place, go }: ViewProps): JSX.Element {
  const [chosen, setSize] = useStored<Size | null>("tapped-size", null);
  const size = chosen ?? offeredSize(place.board);
  const finish = (board: Board): void => {
    setSize(null);
    go({ ...withBoard(place, board), view: "setup" });
  };
  return (
    <>
      <TapIn key={`${size.width}x${size.height}`} size={size} onDone={finish} />
      <div class="panel">
        <SizeMenus size={size} onChange={setSize} />
      </div>
    </>
  );
}
