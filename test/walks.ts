import { Random } from "../src/puzzle/random.js";
import { keyOf, moved, tilesOf } from "./plain-bfs.js";

/** The board after a random walk from the goal that never undoes its last move. */
export function walked(goal, steps: number, seed: number) {
  const random = new Random(seed);
  let [previous, key] = ["", keyOf(goal.tiles)];
  for (let step = 0; step < steps; step++) {
    const choices = [..."DLRU"]
      .map((letter) => moved(key, goal.width, letter))
      .filter((next) => next && next !== previous);
    [previous, key] = [key, choices[random.below(choices.length)]];
  }
  return { ...goal, tiles: tilesOf(key) };
}
