import type { JSX } from "preact";
import { boardLine } from "../../src/notation/format.js";
import { BLANK, type Board, rowsOf } from "../../src/puzzle/board.js";

export const MAX_MINI_CELLS = 25;
const MINI_CELL = 14;
const MINI_PADDING = 3;

export function miniSize({ width, height }: Board): [width: number, height: number] {
  return [width * MINI_CELL + 2 * MINI_PADDING, height * MINI_CELL + 2 * MINI_PADDING];
}

/** A board in a few SVG elements, since a search tree shows hundreds. */
export function MiniBoardShape({ board }: { board: Board }): JSX.Element {
  const [width, height] = miniSize(board);
  const blank = board.tiles.indexOf(BLANK);
  const middle = (index: number): number => MINI_PADDING + (index + 0.5) * MINI_CELL;
  return (
    <>
      <rect class="frame" width={width} height={height} rx={5} />
      <circle class="hole" cx={middle(blank % board.width)} cy={middle(Math.floor(blank / board.width))} r={2.5} />
      {rowsOf(board).map((tiles, row) => (
        <text key={row} y={middle(row)} font-size={board.tiles.length > 10 ? 8.5 : undefined}>
          {tiles.map(
            (tile, column) =>
              tile !== BLANK && (
                <tspan key={column} x={middle(column)}>
                  {tile}
                </tspan>
              ),
          )}
        </text>
      ))}
    </>
  );
}

export function MiniBoard({ board }: { board: Board }): JSX.Element {
  const [width, height] = miniSize(board);
  return (
    <svg
      class="mini"
      viewBox={`-1 -1 ${width + 2} ${height + 2}`}
      width={width + 2}
      height={height + 2}
      role="img"
      aria-label={boardLine(board)}
    >
      <MiniBoardShape board={board} />
    </svg>
  );
}
