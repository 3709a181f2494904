// All that strict mode changes. Outside it, the port does what comes naturally in JavaScript.

import * as portable from "./portable-math.mjs";

/**
 * @typedef {Record<string, number>} Totals
 *
 * @typedef {object} Mode
 * @property {boolean} exactSplits whether candidate splits are compared as fractions
 * @property {(counts: Totals) => string[]} labelOrder the order of gini's sum
 * @property {(totals: Totals, columns: string[]) => string[]} columnOrder that of the importances
 * @property {(labels: string[]) => string[]} sort
 * @property {(x: number) => number} exp
 * @property {(x: number) => number} log
 */

/** @type {Mode} */
export const NATIVE = {
  exactSplits: false,
  labelOrder: Object.keys,
  columnOrder: Object.keys,
  sort: (labels) => [...labels].sort(),
  exp: Math.exp,
  log: Math.log,
};

/** @param {string[]} labels UTF-8 bytes sort as code points do; JavaScript's strings do not. */
const sortByCodePoint = (labels) =>
  [...labels].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));

/** @type {Mode} */
export const STRICT = {
  exactSplits: true,
  labelOrder: (counts) => sortByCodePoint(Object.keys(counts)),
  columnOrder: (_totals, columns) => columns,
  sort: sortByCodePoint,
  exp: portable.exp,
  log: portable.log,
};
