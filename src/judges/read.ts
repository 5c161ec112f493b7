import { interpret } from "../notation/interpret.js";
import type { BoardEntry } from "../notation/reader.js";
import type { Board } from "../puzzle/board.js";
import { SlidewiseError } from "../puzzle/error.js";
import type { Problem } from "./problem.js";

/** Reads a problem's input as `scanf` would: cell after cell, whatever stands between them. */
export function readCase({ size, goal }: Problem, text: string): BoardEntry {
  const cells = text.normalize("NFKC").matchAll(/[^\s,;/[\]]/g);
  const board = (name: string): Board => {
    const taken = Array.from({ length: size.width * size.height }, () => cells.next().value?.[0] ?? []).flat();
    const read = interpret([taken], size);
    if ("error" in read) throw new SlidewiseError("invalid-input", `in the ${name}, ${read.error}`);
    return read;
  };
  const entry = { board: board("board"), goal: goal === "given" ? board("goal") : undefined, line: 1 };
  if (!cells.next().done) throw new SlidewiseError("invalid-input", "the input goes on after the problem's one case");
  return entry;
}
