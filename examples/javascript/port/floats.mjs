// Sums of floats, and their bits.

const view = new DataView(new ArrayBuffer(8));

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** @param {number} value */
export function toBits(value) {
  view.setFloat64(0, value);
  return view.getBigUint64(0);
}

/** @param {bigint} bits */
export function fromBits(bits) {
  view.setBigUint64(0, bits);
  return view.getFloat64(0);
}
