// What is computed from the counts of labels.

import { sum } from "./floats.mjs";

/** @typedef {import("./modes.mjs").Mode} Mode */

/** @param {string[]} labels */
export function countLabels(labels) {
  /** @type {import("./modes.mjs").Totals} */
  const counts = Object.create(null); // No prototype, so "constructor" is a label like any other.
  for (const label of labels) counts[label] = (counts[label] ?? 0) + 1;
  return counts;
}

/** @param {number} x */
export const square = (x) => x * x;

/**
 * @param {string[]} labels
 * @param {Mode} mode
 */
export function gini(labels, mode) {
  const counts = countLabels(labels);
  return 1 - sum(mode.labelOrder(counts).map((label) => square(counts[label] / labels.length)));
}

/**
 * The most frequent label, and among equals the one that appears first.
 * @param {string[]} labels
 */
export function majority(labels) {
  const counts = countLabels(labels);
  return labels.reduce((best, label) => (counts[label] > counts[best] ? label : best));
}
