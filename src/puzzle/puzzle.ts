import { BLANK, type Board, type Size, sameTiles, type Tiles } from "./board.js";
import { type Moves, neighbourTable, OFF_BOARD, slide } from "./move.js";
import { parityClass } from "./parity.js";

interface Replay {
  tiles: Uint16Array;
  /** How many moves were made. Fewer than were given means that the next one leaves the board. */
  made: number;
}

/** The rules for one size and goal, with the look-ups that searches share. */
export class Puzzle implements Size {
  readonly width: number;
  readonly height: number;
  readonly cells: number;
  /** Each tile's cell in the goal. */
  readonly home: Uint16Array;
  readonly neighbours: Int32Array;
  readonly rowOf: Uint8Array;
  readonly columnOf: Uint8Array;
  private readonly goalClass: number;

  constructor(readonly goal: Board) {
    this.width = goal.width;
    this.height = goal.height;
    this.cells = goal.tiles.length;
    this.neighbours = neighbourTable(goal);
    this.goalClass = parityClass(goal.tiles, goal.width);
    this.home = new Uint16Array(this.cells);
    this.rowOf = new Uint8Array(this.cells);
    this.columnOf = new Uint8Array(this.cells);
    for (let cell = 0; cell < this.cells; cell++) {
      this.home[goal.tiles[cell]] = cell;
      this.rowOf[cell] = Math.floor(cell / goal.width);
      this.columnOf[cell] = cell % goal.width;
    }
  }

  /** Where the blank lands, or `OFF_BOARD`. */
  step(blank: number, move: number): number {
    return this.neighbours[blank * 4 + move];
  }

  distance(a: number, b: number): number {
    return Math.abs(this.rowOf[a] - this.rowOf[b]) + Math.abs(this.columnOf[a] - this.columnOf[b]);
  }

  isGoal(tiles: Tiles): boolean {
    return sameTiles(tiles, this.goal.tiles);
  }

  isSolvable(tiles: Tiles): boolean {
    return parityClass(tiles, this.width) === this.goalClass;
  }

  /** The least possible length from `bound` up. The blank changes colour at each move, which fixes odd or even. */
  roundUpToLength(tiles: Tiles, bound: number): number {
    const whole = Math.ceil(bound);
    return whole + ((whole + this.distance(tiles.indexOf(BLANK), this.home[BLANK])) % 2);
  }

  replay(start: Tiles, moves: Moves, onSlide?: (tile: number, after: Tiles) => void): Replay {
    const tiles = new Uint16Array(start);
    let blank = tiles.indexOf(BLANK);
    let made = 0;
    for (; made < moves.length; made++) {
      const next = this.step(blank, moves[made]);
      if (next === OFF_BOARD) break;
      slide(tiles, next, blank);
      onSlide?.(tiles[blank], tiles);
      blank = next;
    }
    return { tiles, made };
  }

  isSolvedBy(start: Tiles, moves: Moves): boolean {
    const { tiles, made } = this.replay(start, moves);
    return made === moves.length && this.isGoal(tiles);
  }

  /** The start, and the board after each move. */
  boardsAlong(start: Tiles, moves: Moves): Board[] {
    const boards = [this.boardOf(start)];
    this.replay(start, moves, (_, after) => boards.push(this.boardOf(after)));
    return boards;
  }

  boardOf(tiles: Tiles): Board {
    return { width: this.width, height: this.height, tiles: Array.from(tiles) };
  }
}
