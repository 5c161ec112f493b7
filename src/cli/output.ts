import { styleText } from "node:util";

// Results are gathered into large writes: a write for each line would be most of a batch's time.

const FLUSH_LENGTH = 1 << 16;
const FLUSH_MS = 20;

let pending = "";
let timer: NodeJS.Timeout | undefined;
let clearProgress: (() => void) | undefined;

/** Registers what wipes the progress line, so that nothing is printed on top of it. */
export function beforeWriting(clear: (() => void) | undefined): void {
  clearProgress = clear;
}

export function flush(): void {
  clearTimeout(timer);
  timer = undefined;
  if (pending === "") return;
  if (process.stdout.isTTY) clearProgress?.();
  process.stdout.write(pending);
  pending = "";
}

export function print(line = ""): void {
  pending += `${line}\n`;
  if (pending.length > FLUSH_LENGTH) flush();
  else timer ??= setTimeout(flush, FLUSH_MS);
}

export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** A message for the person, on standard error. */
export function tell(message: string): void {
  flush();
  clearProgress?.();
  process.stderr.write(`slidewise: ${message}\n`);
}

/** Colours text for standard output, if that is a terminal that wants colour. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function terminalWidth(): number {
  return process.stdout.columns || 80;
}
