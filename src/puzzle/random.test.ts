import { expect, test } from "vitest";
import { namedGoal } from "./goal.js";
import { Puzzle } from "./puzzle.js";
import { Random } from "./random.js";
import { randomTiles } from "./shuffle.js";

const firstDraws = (random: Random) => Array.from({ length: 4 }, () => random.next());

// Users keep seeds, so a change that alters these values is a fault in the change.
test("a seed's output is the same in every release", () => {
  expect(firstDraws(new Random(1))).toMatchInlineSnapshot(`
    [
      3047149739,
      14647310,
      1029809474,
      3646234327,
    ]
  `);
  expect(firstDraws(new Random("slidewise"))).toMatchInlineSnapshot(`
    [
      3655989522,
      2916866833,
      3298258499,
      1049725423,
    ]
  `);
  const puzzle = new Puzzle(namedGoal("standard", { width: 3, height: 3 }));
  const random = new Random(42);
  expect(Array.from({ length: 4 }, () => randomTiles(puzzle, random).join(""))).toMatchInlineSnapshot(`
    [
      "514782360",
      "527164308",
      "314620587",
      "157824036",
    ]
  `);
});

test("a number and its text are the same seed", () => {
  expect(firstDraws(new Random(7))).toEqual(firstDraws(new Random("7")));
});

test("without a seed, generators differ", () => {
  expect(firstDraws(new Random())).not.toEqual(firstDraws(new Random()));
});

test("a limit that does not divide 2^32 favours no value", () => {
  const random = new Random(1);
  const draws = Array.from({ length: 10_000 }, () => random.below(3 * 2 ** 30));
  // A bare remainder would put half of the draws in the first third.
  expect(draws.filter((draw) => draw < 2 ** 30).length / draws.length).toBeCloseTo(1 / 3, 1);
});
