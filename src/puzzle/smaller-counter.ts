/** A set of numbers below a limit that counts its smaller members in O(log n): a Fenwick tree. */
export class SmallerCounter {
  private readonly sums: number[];

  constructor(limit: number) {
    this.sums = new Array<number>(limit + 1).fill(0);
  }

  add(value: number): void {
    for (let node = value + 1; node < this.sums.length; node += node & -node) this.sums[node]++;
  }

  countBelow(value: number): number {
    let count = 0;
    for (let node = value; node > 0; node -= node & -node) count += this.sums[node];
    return count;
  }
}
