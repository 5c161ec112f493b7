import type { Game } from "slidewise/game";
import type { Place } from "./address.js";
import type { Work } from "./work.js";

export interface ViewProps {
  place: Place;
  /** The place's board and goal, before any move. */
  start: Game;
  work: Work;
  /** A step that Back undoes. */
  go(change: Partial<Place>): void;
  /** Changes the work on this place's board, even if another is showing by then. */
  update(change: (work: Work) => Work): void;
}
