// How much each column contributes to a tree and to a forest.

import { sum } from "./floats.mjs";
import { splitsOf } from "./tree.mjs";

/**
 * @typedef {import("./modes.mjs").Mode} Mode
 * @typedef {import("./modes.mjs").Totals} Totals
 */

/** @type {(names: string[], values?: number[]) => Totals} */
export const totalsOf = (names, values = []) =>
  Object.fromEntries(names.map((name, i) => [name, values[i] ?? 0]));

/**
 * @param {Totals} totals
 * @param {string[]} names the columns in file order, which is also the order of the result
 * @param {Mode} mode
 */
export function normalise(totals, names, mode) {
  const whole = sum(mode.columnOrder(totals, names).map((name) => totals[name]));
  return names.map((name) => (whole === 0 ? totals[name] : totals[name] / whole));
}

/**
 * @param {import("./tree.mjs").Tree} tree
 * @param {number[]} columns the tree's own
 * @param {string[]} names of all columns
 * @param {Mode} mode
 */
export function treeImportances(tree, columns, names, mode) {
  const own = columns.map((column) => names[column]);
  const totals = totalsOf(own);
  for (const { column, size, impurity, score } of splitsOf(tree)) {
    totals[names[column]] += size * (impurity - score);
  }
  return normalise(totals, own, mode);
}

/**
 * @param {{columns: number[], importances: number[]}[]} members
 * @param {string[]} names of all columns
 * @param {Mode} mode
 */
export function forestImportances(members, names, mode) {
  const totals = totalsOf(names);
  for (const { columns, importances } of members) {
    for (const [i, column] of columns.entries()) {
      totals[names[column]] += importances[i] / members.length;
    }
  }
  return normalise(totals, names, mode);
}
