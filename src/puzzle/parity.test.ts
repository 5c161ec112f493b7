import fc from "fast-check";
import { expect, test } from "vitest";
import { boards, permutations, sizes } from "../../test/arbitraries.js";
import { everyBoard, keyOf, moved, plainBfs, tilesOf } from "../../test/plain-bfs.js";
import { namedGoal } from "./goal.js";
import { countInversions, namedGoalsReached } from "./parity.js";
import { Puzzle } from "./puzzle.js";

test("the count of inversions equals a count of all pairs", () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 70 }).chain(permutations), (tiles) => {
      const pairs = tiles.flatMap((tile, cell) => tiles.slice(cell).filter((later) => later !== 0 && later < tile));
      expect(countInversions(tiles)).toBe(pairs.length);
    }),
  );
});

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [4, 2],
])("on %ix%i, the solvable boards are those that plain BFS reaches from any goal", (width, height) => {
  const keys = everyBoard(width * height);
  for (const goal of fc.sample(boards({ width, height }), 4)) {
    const puzzle = new Puzzle(goal);
    const reached = plainBfs(keyOf(goal.tiles), width);
    expect(keys.find((key) => puzzle.isSolvable(tilesOf(key)) !== reached.has(key))).toBeUndefined();
  }
});

test("on any shape, moves keep a board solvable and a swap of two tiles does not", () => {
  const walks = fc.array(fc.constantFrom(..."DLRU"), { maxLength: 100, size: "max" });
  fc.assert(
    fc.property(sizes(9).chain(boards), walks, (goal, walk) => {
      const puzzle = new Puzzle(goal);
      const tiles = tilesOf(walk.reduce((key, letter) => moved(key, goal.width, letter) ?? key, keyOf(goal.tiles)));
      expect(puzzle.isSolvable(tiles)).toBe(true);
      expect(puzzle.isSolvable(tiles.map((tile) => (tile === 1 ? 2 : tile === 2 ? 1 : tile)))).toBe(false);
    }),
  );
});

test("the largest board's inversions are counted exactly", () => {
  const tiles = 255 * 255 - 1;
  const backwards = [...namedGoal("blank-first", { width: 255, height: 255 }).tiles].reverse();
  expect(countInversions(backwards)).toBe((tiles * (tiles - 1)) / 2);
});

test("a board says which named goals it reaches", () => {
  expect(namedGoalsReached({ width: 3, height: 3, tiles: tilesOf("283104765") })).toEqual(["spiral"]);
  expect(namedGoalsReached({ width: 3, height: 3, tiles: tilesOf("867254301") })).toEqual(["standard", "blank-first"]);
});
