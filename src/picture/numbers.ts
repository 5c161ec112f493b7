export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum / values.length;
}

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** The first of the items with the least cost. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T {
  const costs = items.map(costOf);
  return items[costs.reduce((best, cost, index) => (cost < costs[best] ? index : best), 0)];
}
