import { styleText } from "node:util";

// Results are gathered into large writes: a write for each line would be most of a batch's time.

const NEWLINE = 10;
const MINUS = 45;
const ZERO = 48;
const FLUSH_MS = 20;

const pending = Buffer.allocUnsafe(1 << 16);
let used = 0;
let timer: NodeJS.Timeout | undefined;
let clearProgress: (() => void) | undefined;

/** Registers what wipes the progress line, so that nothing is printed on top of it. */
export function beforeWriting(clear: (() => void) | undefined): void {
  clearProgress = clear;
}

export function flush(): void {
  clearTimeout(timer);
  timer = undefined;
  if (used > 0) write(Buffer.from(pending.subarray(0, used)));
  used = 0;
}

function write(data: Buffer | string): void {
  if (process.stdout.isTTY) clearProgress?.();
  process.stdout.write(data);
}

function makeRoom(bytes: number): void {
  if (used + bytes > pending.length) flush();
  timer ??= setTimeout(flush, FLUSH_MS);
}

export function print(line = ""): void {
  const mostBytes = line.length * 3 + 1;
  makeRoom(mostBytes);
  if (mostBytes > pending.length) write(line);
  else used += pending.write(line, used);
  pending[used++] = NEWLINE;
}

/** A line each for a few thousand numbers from -1 to 99, without making strings. */
export function printSmallNumbers(values: Int8Array): void {
  makeRoom(3 * values.length);
  let at = used;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value < 0) pending[at++] = MINUS;
    if (value > 9) pending[at++] = ZERO + ((value / 10) | 0);
    pending[at++] = ZERO + (Math.abs(value) % 10);
    pending[at++] = NEWLINE;
  }
  used = at;
}

export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** A message for the person, on standard error. */
export function tell(message: string): void {
  flush();
  clearProgress?.();
  // Messages that nobody reads must not cost the answers.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(`slidewise: ${message}\n`);
}

/** Colours text for standard output, if that is a terminal that wants colour. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function terminalWidth(): number {
  return process.stdout.columns || 80;
}
