import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { BLANK, type Board, rowsOf } from "../../src/puzzle/board.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { useText } from "../text/language.js";

/** The address of the user's own picture, which is a blob in this browser. */
export const PictureContext = createContext<string | undefined>(undefined);

interface BoardViewProps {
  board: Board;
  puzzle: Puzzle;
  label: string;
  /** A tile to point out. */
  marked?: number;
  /** Drawn over the tiles, to take clicks and keys. */
  children?: ComponentChildren;
}

/** Tiles keep their place in the document and are moved by a transform, which is what lets them glide. */
export function BoardView({ board, puzzle, label, marked, children }: BoardViewProps): JSX.Element {
  const text = useText();
  const picture = useContext(PictureContext);
  const cellOf: number[] = [];
  for (const [cell, tile] of board.tiles.entries()) cellOf[tile] = cell;
  const rows = rowsOf(board).map((row) => row.map((tile) => (tile === BLANK ? text.blank : tile)).join(" "));
  return (
    <div class="board" style={{ "--columns": board.width, "--rows": board.height }}>
      <div key={`${board.width}x${board.height}`} class="tiles" role="img" aria-label={`${label}: ${rows.join(", ")}`}>
        {cellOf.map((cell, tile) => {
          const home = puzzle.home[tile];
          const classes = [
            "tile",
            tile === BLANK && "blank",
            cell === home && "home",
            tile === marked && "marked",
            picture && "pictured",
          ];
          return (
            <div
              key={tile}
              class={classes.filter(Boolean).join(" ")}
              style={{ "--column": puzzle.columnOf[cell], "--row": puzzle.rowOf[cell] }}
            >
              <div class="face">
                {picture && tile !== BLANK && (
                  <img
                    src={picture}
                    alt=""
                    style={{ "--column": puzzle.columnOf[home], "--row": puzzle.rowOf[home] }}
                  />
                )}
                {tile !== BLANK && <span>{tile}</span>}
              </div>
            </div>
          );
        })}
      </div>
      {children}
    </div>
  );
}
