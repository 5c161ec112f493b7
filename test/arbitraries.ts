import fc from "fast-check";
import type { Board, Size } from "../src/puzzle/board.js";
import { keyOf, plainBfs, tilesOf } from "./plain-bfs.js";

export function permutations(cells: number): fc.Arbitrary<number[]> {
  return fc.shuffledSubarray([...Array(cells).keys()], { minLength: cells });
}

export function sizes(maxSide: number, maxCells = Infinity): fc.Arbitrary<Size> {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc.record({ width: side, height: side }).filter(({ width, height }) => width * height <= maxCells);
}

export function boards({ width, height }: Size): fc.Arbitrary<Board> {
  return permutations(width * height).map((tiles) => ({ width, height, tiles }));
}

/** A goal and any arrangement of its tiles, solvable or not. */
export function goalsWithTiles(size: fc.Arbitrary<Size>): fc.Arbitrary<[Board, number[]]> {
  return size.chain((each) => fc.tuple(boards(each), permutations(each.width * each.height)));
}

export interface Problem {
  goal: Board;
  start: number[];
  distance: number;
  /** Plain BFS's distances from the goal, at least as far out as the start. */
  distances: Map<string, number>;
}

/** Solvable starts for a few random goals, with their true distances. */
export function sampleProblems(size: Size, maxDistance: number, goals: number, startsEach: number): Problem[] {
  return fc.sample(boards(size), goals).flatMap((goal) => {
    const distances = plainBfs(keyOf(goal.tiles), size.width, maxDistance);
    const reached = [...distances];
    const picks = fc.sample(fc.noBias(fc.nat(reached.length - 1)), startsEach);
    // The goal, a neighbour and a farthest board are the edge cases.
    return [0, 1, reached.length - 1, ...picks].map((pick) => {
      const [key, distance] = reached[pick];
      return { goal, start: tilesOf(key), distance, distances };
    });
  });
}
