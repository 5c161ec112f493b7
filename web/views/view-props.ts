import type { Puzzle } from "../../src/puzzle/puzzle.js";
import type { View } from "../address.js";
import type { Navigation } from "../use-place.js";

export interface ViewProps extends Navigation {
  puzzle: Puzzle;
  open(view: View): void;
}
