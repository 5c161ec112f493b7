import { ARROW, classifyLine, type Line } from "./line.js";

/** Far above the 400,000 characters of a 255x255 board on one line. */
export const MAX_LINE_LENGTH = 4_000_000;

/** Walks a text line by line, with as much look-ahead as a board needs. */
export class LineSource {
  readonly text: string;
  /** Where the first line not yet looked at begins, and its number. */
  position = 0;
  number = 1;
  private readonly ahead: (Line & { start: number })[] = [];

  constructor(text: string) {
    this.text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }

  get holdsData(): boolean {
    return this.ahead.some((line) => line.kind !== "gap");
  }

  /** Gives back a single line of look-ahead, so that `position` is the next line to read. False if there is more. */
  rewind(): boolean {
    if (this.ahead.length === 1 && this.ahead[0].kind === "data" && !this.ahead[0].marksGoal) {
      this.position = this.ahead[0].start;
      this.number = this.ahead[0].number;
      this.ahead.length = 0;
    }
    return this.ahead.length === 0;
  }

  textAfter(offset: number): string {
    const end = this.text.indexOf("\n", this.ahead[offset].start);
    return end < 0 ? "" : this.text.slice(end + 1);
  }

  peek(offset: number): Line | undefined {
    while (offset >= this.ahead.length && this.position < this.text.length) this.load();
    return this.ahead[offset];
  }

  skip(count: number): void {
    this.ahead.splice(0, count);
  }

  private load(): void {
    const found = this.text.indexOf("\n", this.position);
    const end = found < 0 ? this.text.length : found;
    const raw = this.text.slice(this.position, end);
    const start = this.position;
    const number = this.number++;
    this.position = end + 1;
    if (raw.length > MAX_LINE_LENGTH) {
      this.ahead.push({ start, number, kind: "overlong", body: "", worded: false, marksGoal: false });
      return;
    }
    // "START -> GOAL" reads as two lines, the second of which starts with the arrow.
    const plain = raw.normalize("NFKC").replace(/(?:^|\s)#.*/s, "");
    const at = plain.search(ARROW);
    const parts = at > 0 && /\d/.test(plain.slice(0, at)) ? [plain.slice(0, at).trimEnd(), plain.slice(at)] : [raw];
    for (const part of parts) {
      const line = classifyLine(part, number);
      // A run of gaps reads as one, which bounds the look-ahead.
      const last = this.ahead.at(-1);
      if (line.kind === "gap" && last?.kind === "gap" && !line.size && !line.marksGoal) continue;
      this.ahead.push({ ...line, start });
    }
  }
}
