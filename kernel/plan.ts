import { Blocks } from "./blocks";
import { allocate } from "./memory";
import { Table } from "./table";

// A plan says how to look one puzzle's boards up. Tiles are named by their goal cells. A view is a set of
// patterns that covers each tile once, so its distances add up to a lower bound.

export const MAX_CELLS: u32 = 32;
const MAX_LOOKUPS: u32 = 32;

/** One pattern of one view. The fields of its table are copied here, to save the search a load each. */
@unmanaged
export class Lookup {
  low: usize;
  high: usize;
  shifts: usize;
  bits: usize;
  stride: u32;
  /** Its number in the plan, times 8. */
  offset: u32;
  table: Table;
  view: u32;

  /** The table's cell for a cell of the board: the two may be turned or mirrored. */
  @inline
  cellFor(cell: u32): u32 {
    return <u32>load<u8>(changetype<usize>(this) + cell, 32);
  }
}

@unmanaged
export class Plan {
  cells: u32;
  split: u32;
  views: u32;
  count: u32;
  lookups: usize;
  /** For each view and tile, its lookup. */
  byTile: usize;
  /** The automaton that lists each board's moves: four edges a state. */
  edges: usize;

  @inline
  lookupAt(index: u32): Lookup {
    return changetype<Lookup>(this.lookups + (index << 6));
  }
}

export function newPlan(cells: u32, edges: usize): usize {
  const plan = changetype<Plan>(allocate(offsetof<Plan>()));
  plan.cells = cells;
  plan.edges = edges;
  plan.lookups = allocate(MAX_LOOKUPS << 6);
  plan.byTile = allocate(2 * MAX_CELLS * 4);
  return changetype<usize>(plan);
}

/** `cellMap` has a byte for each cell of the board. */
export function addLookup(plan: Plan, view: u32, table: Table, cellMap: usize): void {
  const lookup = plan.lookupAt(plan.count);
  const blocks: Blocks = table.blocks;
  lookup.low = blocks.low;
  lookup.high = blocks.high;
  lookup.shifts = blocks.shifts;
  lookup.bits = table.bits;
  lookup.stride = blocks.stride;
  lookup.offset = plan.count++ << 3;
  lookup.table = table;
  lookup.view = view;
  memory.copy(changetype<usize>(lookup) + 32, cellMap, plan.cells);
  plan.split = blocks.split;
  plan.views = max(plan.views, view + 1);
  for (let tile: u32 = 0; tile < plan.cells; tile++) {
    if ((table.goalSet >> lookup.cellFor(tile)) & 1) store<Lookup>(plan.byTile + (view * MAX_CELLS + tile) * 4, lookup);
  }
}
