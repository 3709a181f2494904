// The generator of java.util.Random, and the shuffle that draws from it.

const MULTIPLIER = 0x5deece66dn;

export class Random {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
  }

  #next31() {
    this.#state = BigInt.asUintN(48, this.#state * MULTIPLIER + 11n);
    return Number(this.#state >> 17n);
  }

  /**
   * @param {number} bound
   * @returns {number} an integer from 0 to bound - 1
   */
  nextInt(bound) {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.#next31()) / 2 ** 31);
    for (;;) {
      const draw = this.#next31();
      const value = draw % bound;
      if (draw - value + bound - 1 < 2 ** 31) return value;
    }
  }

  /**
   * @param {number} size
   * @returns {number[]} 0 to size - 1, shuffled
   */
  permutation(size) {
    const items = [...Array(size).keys()];
    for (let i = size - 1; i > 0; i--) {
      const j = this.nextInt(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
