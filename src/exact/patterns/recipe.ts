import { sizeName } from "../../puzzle/board.js";
import { neighbourTable, OFF_BOARD } from "../../puzzle/move.js";
import { factorial } from "../../puzzle/rank.js";
import type { TableRecipe } from "../tables.js";
import { effectiveTier, estimateBytes, partitionsOf, tilesIn } from "./layout.js";
import { type CellMap, type Frame, mapSet, symmetries } from "./symmetry.js";
import type { Tier } from "./tier.js";

/** The goal of one table. */
interface TableGoal {
  set: number;
  /** The first cell of the blank's region. */
  blank: number;
}

/** A pattern's table, and how to lay the frame on it. */
export interface Placement {
  table: number;
  map: CellMap;
}

/** Which tables a tier needs. Patterns that are turned or mirrored copies of each other share one. */
export interface Recipe extends TableRecipe {
  frame: Frame;
  goals: TableGoal[];
  partitions: Placement[][];
  /** The search skips duplicate paths of up to this length. */
  duplicateLength: number;
}

const BUILD_MS_PER_BYTE = 40e-6;
const BUILD_MS_PER_BLOCK = 2.5e-3;

function firstOfRegion(neighbours: Int32Array, set: number, blank: number): number {
  const region = new Set([blank]);
  for (const cell of region) {
    for (const next of neighbours.subarray(cell * 4, cell * 4 + 4)) {
      if (next !== OFF_BOARD && ((set >> next) & 1) === 0) region.add(next);
    }
  }
  return Math.min(...region);
}

/** Two more moves save a tenth of the nodes, and take five times as long to prepare. */
function duplicateLengthFor(cells: number, tier: Tier): number {
  if (cells <= 10) return 2;
  if (tier === "huge") return 12;
  return cells <= 16 || tier === "small" ? 8 : 10;
}

/** Finds the table, among some goals, that a pattern is a turned or mirrored copy of. */
export function placerOn(frame: Frame, goals: readonly TableGoal[]): (pattern: number) => Placement | undefined {
  const neighbours = neighbourTable(frame);
  const maps = symmetries(frame, frame);
  return (pattern) => {
    for (const map of maps) {
      const set = mapSet(map, pattern);
      const table = goals.findIndex(
        (goal) => goal.set === set && goal.blank === firstOfRegion(neighbours, set, map[frame.blank]),
      );
      if (table >= 0) return { table, map };
    }
    return undefined;
  };
}

/** The tables for some partitions. */
export function shareTables(frame: Frame, wanted: number[][]): Pick<Recipe, "goals" | "partitions"> {
  const neighbours = neighbourTable(frame);
  const [identity] = symmetries(frame, frame);
  const goals: TableGoal[] = [];
  const placementOf = placerOn(frame, goals);
  const added = (set: number): Placement => ({
    table: goals.push({ set, blank: firstOfRegion(neighbours, set, frame.blank) }) - 1,
    map: identity,
  });
  const partitions = wanted.map((patterns) => patterns.map((set) => placementOf(set) ?? added(set)));
  return { goals, partitions };
}

export function recipeFor(frame: Frame, tier: Tier): Recipe {
  const { goals, partitions } = shareTables(frame, partitionsOf(frame, tier));
  const sizes = goals.map((goal) => estimateBytes(frame, tilesIn(goal.set)));
  const bytes = sizes.reduce((a, b) => a + b);
  const blocks = goals.reduce((sum, { set }, table) => sum + (sizes[table] * 8) / factorial(tilesIn(set)), 0);
  const buildMs = bytes * BUILD_MS_PER_BYTE + blocks * BUILD_MS_PER_BLOCK;
  // Tables are kept by name, so nothing may depend on which of several equal tiers was asked for.
  const effective = effectiveTier(frame, tier);
  const name = `${sizeName(frame)}-blank${frame.blank}-${effective}`;
  const duplicateLength = duplicateLengthFor(frame.width * frame.height, effective);
  const contents = goals.map(({ set, blank }) => `${set}/${blank}`).join(" ");
  return {
    name,
    contents,
    minStoredBytes: 100_000,
    duplicateLength,
    frame,
    goals,
    partitions,
    bytes,
    buildMs,
    buildBytes: Math.max(...sizes) * 1.2,
  };
}
