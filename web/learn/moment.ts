import type { Trace } from "./trace.js";

export interface Layer {
  depth: number;
  side: "start" | "goal";
  closed: number;
  frontier: number;
}

/** A recording at one step. */
export interface Moment {
  step: number;
  start: number;
  end: number;
  isEnd: boolean;
  frontier: number;
  /** From the start outward, and then in towards the goal. */
  layers: Layer[];
}

const OFFSET = 128;

export function momentOf({ starts, ends, depths, closedAt }: Trace, step: number): Moment {
  const [start, end] = [starts[step], ends[step]];
  const all = new Int32Array(2 * OFFSET);
  const open = new Int32Array(2 * OFFSET);
  for (let node = start; node < end; node++) {
    all[depths[node] + OFFSET]++;
    if (closedAt[node] > step) open[depths[node] + OFFSET]++;
  }
  const layers: Layer[] = [];
  for (let place = 0; place < all.length; place++) {
    const slot = (place + OFFSET) % all.length;
    if (all[slot] === 0) continue;
    layers.push({
      depth: Math.abs(slot - OFFSET) - 1,
      side: slot > OFFSET ? "start" : "goal",
      closed: all[slot] - open[slot],
      frontier: open[slot],
    });
  }
  return { step, start, end, isEnd: step === ends.length - 1, frontier: open.reduce((a, b) => a + b), layers };
}
