import { type Heuristic, slideAndEstimate } from "../heuristics/heuristic.js";
import { BLANK, type Tiles } from "../puzzle/board.js";
import { MOVE_COUNT, OFF_BOARD, opposite, slide } from "../puzzle/move.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Work } from "../puzzle/work.js";
import { generated } from "./event.js";
import type { Meter } from "./meter.js";
import type { Probe, Prober } from "./prober.js";

/** One round of IDA* as textbooks give it: depth first, turning back wherever g + h passes the bound. */
export class PlainProber implements Prober {
  readonly algorithm = "idastar";
  readonly admissible: boolean;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly heuristic: Heuristic,
  ) {
    this.admissible = heuristic.admissible;
  }

  estimate(tiles: Tiles): number {
    return this.heuristic.estimate(tiles);
  }

  // The recursion is written with stacks so that the search can pause.
  *firstWithin({ tiles: start, history, budget }: Probe, meter: Meter): Work<number[] | undefined> {
    const { puzzle, heuristic } = this;
    const tiles = new Uint16Array(start);
    const path: number[] = [];
    const estimates = [heuristic.estimate(tiles)];
    const ids = [0];
    let lastId = 0;
    let blank = tiles.indexOf(BLANK);
    let move = 0;
    if (meter.watched) yield generated(puzzle.boardOf(tiles), 0, undefined, 0, estimates[0]);
    if (puzzle.isGoal(tiles)) return budget >= 0 ? [] : undefined;

    for (;;) {
      const g = path.length;
      if (move === MOVE_COUNT) {
        const last = path.pop();
        if (last === undefined) return undefined;
        const previous = puzzle.step(blank, opposite(last));
        slide(tiles, previous, blank);
        blank = previous;
        move = last + 1;
        continue;
      }
      if (meter.watched && move === 0) yield { type: "expand", id: ids[g] };
      const next = puzzle.step(blank, move);
      if (next === OFF_BOARD || opposite(move) === (g > 0 ? path[g - 1] : history.at(-1))) {
        move++;
        continue;
      }

      meter.nodes++;
      const h = slideAndEstimate(heuristic, tiles, next, blank, estimates[g]);
      const pruned = g + 1 + h > budget;
      if (meter.watched) {
        ids[g + 1] = ++lastId;
        yield { ...generated(puzzle.boardOf(tiles), lastId, ids[g], g + 1, h), pruned };
      }
      if (pruned) {
        slide(tiles, blank, next);
        move++;
        continue;
      }
      path.push(move);
      estimates[g + 1] = h;
      blank = next;
      move = 0;
      meter.hold(g + 2);
      if ((h === 0 || !heuristic.admissible) && puzzle.isGoal(tiles)) {
        if (meter.watched) yield { type: "found", id: lastId };
        return path;
      }
      if (meter.isDue(heuristic.change ? 0 : puzzle.cells * 16)) yield;
    }
  }
}
