import { expect, test } from "vitest";
import { keyOf, plainBfs } from "../../test/plain-bfs.js";
import { namedGoal } from "./goal.js";
import { Puzzle } from "./puzzle.js";
import { Random } from "./random.js";
import { randomTiles } from "./shuffle.js";

test.each([true, false])("scrambles are uniform over the 360 boards of 3x2 with solvable = %s", (solvable) => {
  const puzzle = new Puzzle(namedGoal("standard", { width: 3, height: 2 }));
  const random = new Random(1);
  const expected = 100;
  const counts = new Map<string, number>();
  for (let draw = 0; draw < 360 * expected; draw++) {
    const key = keyOf(randomTiles(puzzle, random, solvable));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const reached = plainBfs("123450", 3);
  expect([...counts.keys()].filter((key) => reached.has(key) === solvable)).toHaveLength(360);
  expect(counts.size).toBe(360);
  // With 359 degrees of freedom, a uniform source passes 450 about once in 1,000 seeds.
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(chiSquared).toBeLessThan(450);
});
