import { expect, test } from "vitest";
import { namedGoal } from "./goal.js";

test.each([
  ["standard", 3, 2, [1, 2, 3, 4, 5, 0]],
  ["blank-first", 3, 2, [0, 1, 2, 3, 4, 5]],
  ["spiral", 2, 3, [1, 2, 0, 3, 5, 4]],
  ["spiral", 3, 3, [1, 2, 3, 8, 0, 4, 7, 6, 5]],
  ["spiral", 4, 4, [1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7]],
] as const)("the %s goal on %ix%i", (name, width, height, tiles) => {
  expect(namedGoal(name, { width, height })).toEqual({ width, height, tiles });
});
