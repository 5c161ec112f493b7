import type { Board, FrontierEvent, SearchEvent, SolveResult } from "slidewise";

// A recording of a search, made in the worker, that the page can scrub through. Nodes are numbered in order of
// arrival. A step is an expansion, a return to one, the start of a round, or the end. It is all in typed arrays,
// which are cheap to send.

/** How many of the frontier's first nodes each step keeps. */
export const LISTED = 8;
export const NONE = -1;
/** The ways to leave the frontier. */
export const FATES = ["closed", "pruned", "replaced"] as const;
const NEVER = 2 ** 31 - 1;
const MAX_NODES = 250_000;
/** A pause lets the worker hear that the recording is no longer wanted. */
const EXPANSIONS_BETWEEN_PAUSES = 8192;

export interface Trace {
  start: Board;
  /** By node: its board's cells, its parent (or NONE), its depth plus 1 (negative on the goal's side), and its h. */
  tiles: Uint8Array;
  parents: Int32Array;
  depths: Int32Array;
  estimates: Float64Array;
  /** By node: the step at which it leaves the frontier, and how, as a place in FATES. */
  closedAt: Int32Array;
  fates: Uint8Array;
  /** By step: the nodes of its round so far, the one expanded (or NONE), and IDA*'s bound (or NONE). */
  starts: Int32Array;
  ends: Int32Array;
  expanded: Int32Array;
  bounds: Float64Array;
  /** By step: the frontier's first LISTED nodes in order, filled up with NONE. Not for IDA*. */
  queues: Int32Array;
  /** The goal's node, or the two where the sides meet. Empty if the recording ended first. */
  found: number[];
  moves?: string;
}

export async function recordSearch(
  board: Board,
  search: Generator<SearchEvent | FrontierEvent, SolveResult>,
  signal?: AbortSignal,
): Promise<Trace> {
  const [tiles, parents, depths, estimates, closedAt, fates]: number[][] = [[], [], [], [], [], []];
  const [starts, ends, expanded, bounds] = [[0], [0], [NONE], [NONE]];
  const queues: number[] = Array(LISTED).fill(NONE);
  const latest = new Map<number | undefined, number>();
  const nodeOf = (id?: number): number => latest.get(id) ?? NONE;
  let expansions = 0;
  let found: number[] = [];
  const addStep = (node: number, start = starts[starts.length - 1], bound = bounds[bounds.length - 1]): void => {
    starts.push(start);
    ends.push(depths.length);
    expanded.push(node);
    bounds.push(bound);
    queues.push(...queues.slice(-LISTED));
  };
  const close = (node: number, step: number, fate: (typeof FATES)[number]): void => {
    closedAt[node] = step;
    fates[node] = FATES.indexOf(fate);
  };

  let next = search.next();
  for (; !next.done && !signal?.aborted; next = search.next()) {
    const event = next.value;
    const parent = event.type === "generate" ? nodeOf(event.node.parent) : NONE;
    // IDA* comes back to a board for each of its children.
    if (parent !== NONE && parent !== expanded.at(-1)) addStep(parent);
    const step = ends.length - 1;
    if (event.type === "generate") {
      const { node, pruned } = event;
      const id = depths.length;
      // A* has found a shorter way to a board that still waits.
      if (closedAt[nodeOf(node.id)] === NEVER) close(nodeOf(node.id), step, "replaced");
      latest.set(node.id, id);
      tiles.push(...node.board.tiles);
      parents.push(parent);
      depths.push(node.side === "start" ? node.g + 1 : -node.g - 1);
      estimates.push(node.h);
      close(id, pruned ? step : NEVER, pruned ? "pruned" : "closed");
      if (step === 0) queues[id] = id;
      ends[step]++;
    } else if (event.type === "expand") {
      if (depths.length >= MAX_NODES) {
        addStep(NONE);
        break;
      }
      close(nodeOf(event.id), step + 1, "closed");
      addStep(nodeOf(event.id));
      if (++expansions % EXPANSIONS_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
    } else if (event.type === "frontier") {
      for (let place = 0; place < LISTED; place++) queues[step * LISTED + place] = nodeOf(event.ids[place]);
    } else if (event.type === "bound") {
      latest.clear();
      if (depths.length === 0) bounds[0] = event.bound;
      else addStep(NONE, depths.length, event.bound);
    } else {
      found = [event.id, event.other ?? []].flat().map(nodeOf);
      addStep(NONE);
    }
  }
  const moves = next.done && next.value.status === "solved" ? next.value.moves : undefined;
  return {
    start: board,
    tiles: Uint8Array.from(tiles),
    parents: Int32Array.from(parents),
    depths: Int32Array.from(depths),
    estimates: Float64Array.from(estimates),
    closedAt: Int32Array.from(closedAt),
    fates: Uint8Array.from(fates),
    starts: Int32Array.from(starts),
    ends: Int32Array.from(ends),
    expanded: Int32Array.from(expanded),
    bounds: Float64Array.from(bounds),
    queues: Int32Array.from(queues),
    found: moves === "" ? [0] : found,
    moves,
  };
}
