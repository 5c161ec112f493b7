import { type Board, type Size, sameSize, sizeName } from "../puzzle/board.js";
import type { ErrorCode } from "../puzzle/error.js";
import { namedGoal } from "../puzzle/goal.js";
import { gather, type Reading } from "./gather.js";
import { announcedSizes, isTitle } from "./heading.js";
import { numberIn } from "./interpret.js";
import { LineSource } from "./line-source.js";
import { readPlainLine } from "./plain-line.js";
import { words } from "./styles.js";

export interface BoardEntry {
  board: Board;
  /** Present where the text gives the board a goal of its own. */
  goal?: Board;
  line: number;
}

export interface FaultyEntry {
  code: ErrorCode;
  error: string;
  line: number;
}

export type Entry = BoardEntry | FaultyEntry;

/** Boards to work through, one at a time. */
export interface EntrySource {
  next(): Entry | undefined;
  /** About how many are still to come. */
  readonly waiting: number;
}

/** Reads every board in a text. A faulty board becomes one faulty entry, and reading goes on after it. */
export class BoardReader implements EntrySource {
  private readonly lines: LineSource;
  private readonly queued: Entry[] = [];
  private count = 0;

  constructor(
    private readonly text: string,
    private readonly size?: Size,
    private mayStartWithCount = true,
  ) {
    this.lines = new LineSource(text);
  }

  get waiting(): number {
    const { position, text } = this.lines;
    const unread = Math.ceil((Math.max(0, text.length - position) * this.count) / Math.max(1, position));
    return this.queued.length + Math.max(unread, this.lines.holdsData ? 1 : 0);
  }

  next(): Entry | undefined {
    const entry = this.queued.pop() ?? this.readPlain() ?? this.readWithGoal();
    if (entry) this.count++;
    return entry;
  }

  private readPlain(): Entry | undefined {
    if (!this.lines.rewind()) return undefined;
    const line = this.lines.number;
    const board = readPlainLine(this.lines, this.size);
    return board && { board, line };
  }

  private readWithGoal(): Entry | undefined {
    const start = this.read(this.size);
    if (!start || this.queued.length > 0) return start;
    const marker = this.goalMarker();
    if (marker === undefined) return start;

    const { line } = start;
    const size = "board" in start ? start.board : undefined;
    const goal = this.readGoal(marker, size);
    this.queued.length = 0;
    if (!size) return start;
    if (!goal) return { code: "invalid-goal", error: "no goal follows the board", line };
    if ("error" in goal) return { code: "invalid-goal", error: `in the goal, ${goal.error}`, line: goal.line };
    return { board: size, goal: goal.board, line };
  }

  private readGoal(offset: number, size: Size | undefined): Entry | undefined {
    this.lines.skip(offset);
    const marker = this.lines.peek(0);
    if (marker?.kind !== "gap" || !marker.goalName) return this.read(size);
    this.lines.skip(1);
    return size && { board: namedGoal(marker.goalName, size), line: marker.number };
  }

  /** The offset of a line that makes the next board a goal, if one comes before that board. */
  private goalMarker(): number | undefined {
    for (let offset = 0; offset < 4; offset++) {
      const line = this.lines.peek(offset);
      if (line?.marksGoal) return offset;
      if (line?.kind !== "gap") break;
    }
    return undefined;
  }

  private nextData(from: number): number | undefined {
    let offset = from;
    while (this.lines.peek(offset)?.kind === "gap") offset++;
    return this.lines.peek(offset) && offset;
  }

  private read(wanted: Size | undefined): Entry | undefined {
    let announced: Size | undefined;
    for (let line = this.lines.peek(0); line; line = this.lines.peek(0)) {
      const sizes = announcedSizes(line);
      if (line.kind === "gap") {
        announced = line.size ?? announced;
        this.lines.skip(1);
        continue;
      }
      let reading = gather(this.lines, 0, (sizes.length > 0 ? undefined : (line.size ?? announced)) ?? wanted);
      if (!Array.isArray(reading.outcome)) {
        if (isTitle(line, this.lines.peek(1)) || this.isCount(line.body)) {
          this.lines.skip(1);
          continue;
        }
        reading = this.readUnderSizeLine(sizes) ?? reading;
      }
      return this.accept(reading, wanted);
    }
    return undefined;
  }

  /** A number at the top is a count of boards only if that many follow. */
  private isCount(body: string): boolean {
    if (!this.mayStartWithCount || this.count > 0) return false;
    this.mayStartWithCount = false;
    const cells = words(body);
    if (cells.length !== 1 || !(numberIn(cells[0]) > 0) || numberIn(cells[0]) > this.text.length) return false;
    const rest = new BoardReader(this.lines.textAfter(0), this.size, false);
    while (rest.next());
    return rest.count === numberIn(cells[0]);
  }

  private readUnderSizeLine(sizes: readonly Size[]): Reading | undefined {
    const start = sizes.length > 0 ? this.nextData(1) : undefined;
    if (start === undefined) return undefined;
    const readings = sizes.map((size) => gather(this.lines, start, size));
    const sound = readings.filter((reading) => Array.isArray(reading.outcome));
    const unsized = gather(this.lines, start, this.size);
    // A sound board of another size shows that the line was no size line, but a fault of its own.
    if (sound.length === 0 && Array.isArray(unsized.outcome) && unsized.length === 1) return undefined;
    // Two numbers do not say which is the row count, so they settle nothing about a board on one line.
    const chosen = sound.length === 1 ? sound[0] : sizes.length === 1 ? readings[0] : unsized;
    if (sound.length === 0 && sizes.length > 1 && !(!Array.isArray(unsized.outcome) && unsized.length > 2))
      return undefined;
    return { ...chosen, length: start + chosen.length };
  }

  private accept({ outcome, length, line }: Reading, wanted: Size | undefined): Entry {
    this.lines.skip(length);
    if (!Array.isArray(outcome)) return { code: outcome.code, error: outcome.error, line };
    if (wanted && !sameSize(outcome[0], wanted)) {
      return { code: "invalid-board", error: `the board is ${sizeName(outcome[0])}, not ${sizeName(wanted)}`, line };
    }
    for (let index = outcome.length - 1; index > 0; index--) this.queued.push({ board: outcome[index], line });
    return { board: outcome[0], line };
  }
}
