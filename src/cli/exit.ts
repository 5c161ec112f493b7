export const EXIT = {
  done: 0,
  unsolved: 1,
  badInput: 2,
  stopped: 3,
  exhausted: 4,
  internal: 70,
  interrupted: 130,
} as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

const MILDEST_FIRST: readonly ExitStatus[] = [EXIT.done, EXIT.unsolved, EXIT.exhausted, EXIT.stopped, EXIT.badInput];

/** The status of a batch is that of its worst board. */
export function worse(a: ExitStatus, b: ExitStatus): ExitStatus {
  return MILDEST_FIRST.indexOf(b) > MILDEST_FIRST.indexOf(a) ? b : a;
}

const interruption = new AbortController();

export const interrupted: AbortSignal = interruption.signal;

/** `timeout` and some shells send the signal twice at once. */
const REPEAT_MS = 500;

/** Lets the first Ctrl-C abort `interrupted`, so that the answers so far are kept. A second ends the program. */
export function catchInterrupt(): void {
  if (process.listenerCount("SIGINT") > 0) return;
  let first: number | undefined;
  process.on("SIGINT", () => {
    first ??= performance.now();
    interruption.abort();
    if (performance.now() - first > REPEAT_MS) process.exit(EXIT.interrupted);
  });
}
