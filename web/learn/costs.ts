import type { SearchNode } from "slidewise";

/** Euclidean estimates are not whole. */
export function rounded(cost: number): string {
  return String(Math.round(cost * 100) / 100);
}

export function costLabel({ g, h }: SearchNode, informed: boolean): string {
  return informed ? `${g}+${rounded(h)}=${rounded(g + h)}` : `g=${g}`;
}
