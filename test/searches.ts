import { BASIC_HEURISTICS } from "../src/heuristics/basic.js";
import type { Puzzle } from "../src/puzzle/puzzle.js";
import type { Work } from "../src/puzzle/work.js";
import { ASTAR, bestFirst } from "../src/search/astar.js";
import { bfs } from "../src/search/bfs.js";
import { bidirectionalBfs } from "../src/search/bidirectional-bfs.js";
import { always, idaStar } from "../src/search/idastar.js";
import type { Meter } from "../src/search/meter.js";
import { PlainProber } from "../src/search/plain-prober.js";

type Search = (puzzle: Puzzle, start: number[], meter: Meter) => Work<number[] | undefined>;

/** Every search that promises a shortest solution, with each heuristic, behind one signature. */
export const SEARCHES: Record<string, Search> = { BFS: bfs, "bidirectional BFS": bidirectionalBfs };

for (const [name, Heuristic] of Object.entries(BASIC_HEURISTICS)) {
  SEARCHES[`A* with ${name}`] = (puzzle, start, meter) => bestFirst(puzzle, start, new Heuristic(puzzle), ASTAR, meter);
  SEARCHES[`IDA* with ${name}`] = function* (puzzle, start, meter) {
    return (yield* idaStar(puzzle, start, always(new PlainProber(puzzle, new Heuristic(puzzle))), meter)).moves;
  };
}
