import type { Size } from "../puzzle/board.js";
import { upTo } from "./numbers.js";

/** For each cell, the cell whose piece comes to it. */
export type Rearrangement = Uint8Array;

/** The usual ways to be wrong: two blocks of one shape trade places, or a block is rolled sideways or up. */
export function rearrangements({ width, height }: Size): Rearrangement[] {
  const unchanged = Uint8Array.from(upTo(width * height));
  const all: Rearrangement[] = [];
  const add = (cells: readonly number[], sources: readonly number[]): void => {
    const rearrangement = unchanged.slice();
    for (const [index, cell] of cells.entries()) rearrangement[cell] = sources[index];
    all.push(rearrangement);
  };
  for (let rows = 1; rows <= height; rows++)
    for (let columns = 1; columns <= width; columns++) {
      const blockAt = (origin: number, right = 0, down = 0): number[] =>
        upTo(rows * columns).map(
          (index) => origin + ((index + right) % columns) + width * ((Math.floor(index / columns) + down) % rows),
        );
      const origins = upTo(width * (height - rows + 1)).filter((cell) => (cell % width) + columns <= width);
      const blocks = origins.map((origin) => blockAt(origin));
      blocks.forEach((block, index) => {
        for (let right = 1; right < columns; right++) add(block, blockAt(block[0], right, 0));
        for (let down = 1; down < rows; down++) add(block, blockAt(block[0], 0, down));
        for (const other of blocks.slice(index + 1))
          if (!other.some((cell) => block.includes(cell))) add([...block, ...other], [...other, ...block]);
      });
    }
  return all;
}
