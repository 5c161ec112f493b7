import { BLANK, type Tiles } from "../puzzle/board.js";
import type { Geometry } from "../puzzle/geometry.js";
import { slide } from "../puzzle/move.js";

function hashAt(cell: number, tile: number): number {
  const mixed = Math.imul((cell << 16) | tile, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/** Zobrist's hash, with the keys worked out and not stored. */
export function hashOf(tiles: Tiles): number {
  let hash = 0;
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] !== BLANK) hash ^= hashAt(cell, tiles[cell]);
  return hash;
}

/** A board that keeps its hash as it moves. */
export class Walker {
  readonly tiles: Uint16Array;
  blank: number;
  hash: number;

  constructor(
    private readonly geometry: Geometry,
    start: Tiles,
  ) {
    this.tiles = new Uint16Array(start);
    this.blank = start.indexOf(BLANK);
    this.hash = hashOf(start);
  }

  /** For a move that stays on the board. */
  make(move: number): void {
    const next = this.geometry.step(this.blank, move);
    this.hash ^= hashAt(next, this.tiles[next]) ^ hashAt(this.blank, this.tiles[next]);
    slide(this.tiles, next, this.blank);
    this.blank = next;
  }
}
