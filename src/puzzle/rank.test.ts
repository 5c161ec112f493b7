import fc from "fast-check";
import { expect, test } from "vitest";
import { permutations } from "../../test/arbitraries.js";
import { everyBoard, keyOf, tilesOf } from "../../test/plain-bfs.js";
import { bigRank, bigUnrank, MAX_RANKED_CELLS, smallRank, smallUnrank } from "./rank.js";

const permutationsUpTo = (max: number) => fc.integer({ min: 4, max }).chain(permutations);
const reversed = (cells: number) => [...Array(cells).keys()].reverse();

test("a rank is the place in dictionary order", () => {
  const keys = everyBoard(6);
  const places = [...keys.keys()];
  expect(keys.map((key) => smallRank(tilesOf(key)))).toEqual(places);
  expect(keys.map((key) => bigRank(tilesOf(key)))).toEqual(places.map(BigInt));
  expect(places.map((place) => keyOf(smallUnrank(place, 6)))).toEqual(keys);
});

test("small ranks round-trip and equal big ranks", () => {
  fc.assert(
    fc.property(permutationsUpTo(MAX_RANKED_CELLS), (tiles) => {
      expect(smallUnrank(smallRank(tiles), tiles.length)).toEqual(tiles);
      expect(BigInt(smallRank(tiles))).toBe(bigRank(tiles));
    }),
  );
});

test("big ranks round-trip", () => {
  fc.assert(
    fc.property(permutationsUpTo(300), (tiles) => {
      expect(bigUnrank(bigRank(tiles), tiles.length)).toEqual(tiles);
    }),
  );
});

test("the last rank is n! - 1, and no board lies outside the range", () => {
  expect(smallRank(reversed(12))).toBe(479_001_599);
  expect(bigRank(reversed(25))).toBe(15_511_210_043_330_985_983_999_999n);
  expect(bigUnrank(362_879n, 9)).toEqual(reversed(9));
  expect(bigUnrank(362_880n, 9)).toBeUndefined();
  expect(bigUnrank(-1n, 9)).toBeUndefined();
});
