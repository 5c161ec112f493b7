/**
 * Chris Doty-Humphrey's sfc32 generator. It lives here, not in a dependency, because a seed must give
 * the same scrambles in every release: change nothing that alters its output.
 */
export class Random {
  private readonly state = new Int32Array([0x243f6a88, 0x13198a2e, 0x299f31d0, 1]);

  /** Seeds are compared as text, so 7 and "7" are the same. Without one, the platform's entropy is used. */
  constructor(seed: number | string = crypto.getRandomValues(new Uint32Array(4)).join()) {
    const text = String(seed);
    for (let index = 0; index < text.length; index++) {
      this.state[0] ^= text.charCodeAt(index);
      for (let round = 0; round < 4; round++) this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** 32 random bits. */
  next(): number {
    const { state } = this;
    const result = state[0] + state[1] + state[3]++;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  /** One of 0 to `limit - 1`. Draws from the last, incomplete cycle are rejected, so all are equally likely. */
  below(limit: number): number {
    const ceiling = 2 ** 32 - (2 ** 32 % limit);
    let draw = this.next();
    while (draw >= ceiling) draw = this.next();
    return draw % limit;
  }

  /** Fisher and Yates's shuffle, in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
