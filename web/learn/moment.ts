import type { SearchNode } from "slidewise";
import { FATES, LISTED, NONE, type Trace } from "./trace.js";

export const STATES = ["closed", "frontier", "pruned", "replaced"] as const;
export type State = (typeof STATES)[number];

/** The nodes of one side whose depths run from `least` to `most`. */
export interface Layer {
  side: SearchNode["side"];
  least: number;
  most: number;
  counts: Record<State, number>;
  /** Whether the search is at work here. */
  isActive: boolean;
}

/** A recording at one step. */
export interface Moment {
  step: number;
  start: number;
  end: number;
  isEnd: boolean;
  bound?: number;
  /** From the start outward, and then in towards the goal. */
  layers: Layer[];
  /** The frontier in order or, where there is a bound, the path from its deep end. Only the first are listed. */
  waiting: { first: number[]; size: number };
}

/** DFS goes thousands deep, and its depths then share layers. */
const MAX_LAYERS = 60;

export function nodeAt({ start, tiles, parents, depths, estimates }: Trace, id: number): SearchNode {
  const cells = start.tiles.length;
  return {
    id,
    parent: parents[id] === NONE ? undefined : parents[id],
    board: { ...start, tiles: [...tiles.subarray(id * cells, (id + 1) * cells)] },
    g: Math.abs(depths[id]) - 1,
    h: estimates[id],
    side: depths[id] > 0 ? "start" : "goal",
  };
}

export function stateAt({ closedAt, fates }: Trace, node: number, step: number): State {
  return closedAt[node] > step ? "frontier" : FATES[fates[node]];
}

function layersOf(trace: Trace, step: number, active: number): Layer[] {
  const { starts, ends, depths } = trace;
  let deepest = 1;
  for (let node = starts[step]; node < ends[step]; node++) deepest = Math.max(deepest, depths[node]);
  const band = 10 ** Math.max(0, Math.ceil(Math.log10(deepest / MAX_LAYERS)));
  const sides: Record<Layer["side"], Layer[]> = { start: [], goal: [] };
  for (let node = starts[step]; node < ends[step]; node++) {
    const side = depths[node] > 0 ? "start" : "goal";
    const place = Math.floor((Math.abs(depths[node]) - 1) / band);
    sides[side][place] ??= {
      side,
      least: place * band,
      most: (place + 1) * band - 1,
      counts: { closed: 0, frontier: 0, pruned: 0, replaced: 0 },
      isActive: false,
    };
    const layer = sides[side][place];
    layer.counts[stateAt(trace, node, step)]++;
    if (node === active) layer.isActive = true;
  }
  return [...sides.start, ...sides.goal.reverse()];
}

function pathFrom({ parents }: Trace, deepest: number): Moment["waiting"] {
  const path: number[] = [];
  for (let node = deepest; node !== NONE; node = parents[node]) path.push(node);
  return { first: path.slice(0, LISTED), size: path.length };
}

export function momentOf(trace: Trace, wantedStep: number): Moment {
  const last = trace.ends.length - 1;
  const step = Math.min(wantedStep, last);
  const [start, end, isEnd] = [trace.starts[step], trace.ends[step], step === last];
  const current = isEnd ? (trace.found[0] ?? end - 1) : trace.expanded[step];
  const active = current === NONE ? start : current;
  const layers = layersOf(trace, step, active);
  if (trace.bounds[step] !== NONE)
    return { step, start, end, isEnd, layers, bound: trace.bounds[step], waiting: pathFrom(trace, active) };
  const first = [...trace.queues.subarray(step * LISTED, (step + 1) * LISTED)].filter((node) => node !== NONE);
  const size = layers.reduce((sum, { counts }) => sum + counts.frontier, 0);
  return { step, start, end, isEnd, layers, waiting: { first, size } };
}
