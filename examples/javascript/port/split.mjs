// The search for a node's best split. Each candidate is scored afresh, which suits small data.

import { sum } from "./floats.mjs";
import { countLabels, gini, square } from "./labels.mjs";

/**
 * @typedef {import("./data.mjs").Row} Row
 * @typedef {import("./modes.mjs").Mode} Mode
 * @typedef {{column: number, threshold: number, left: string[], right: string[]}} Candidate
 */

/** @type {(a: number, b: number) => number} */
function between(a, b) {
  const middle = (a + b) / 2;
  return Number.isFinite(middle) && middle !== b ? middle : a;
}

/**
 * @param {Row[]} rows
 * @param {number[]} columns
 * @returns {Generator<Candidate>}
 */
function* candidates(rows, columns) {
  for (const column of columns) {
    const sorted = [...rows].sort((a, b) => a.cells[column] - b.cells[column]);
    const labels = sorted.map((row) => row.label);
    for (let cut = 1; cut < sorted.length; cut++) {
      const [a, b] = [sorted[cut - 1].cells[column], sorted[cut].cells[column]];
      if (a === b) continue;
      const [left, right] = [labels.slice(0, cut), labels.slice(cut)];
      yield { column, threshold: between(a, b), left, right };
    }
  }
}

/** @type {(candidate: Candidate, mode: Mode) => number} */
const scoreOf = ({ left, right }, mode) =>
  (left.length * gini(left, mode) + right.length * gini(right, mode)) /
  (left.length + right.length);

/** @param {string[]} labels */
const squaredCounts = (labels) => BigInt(sum(Object.values(countLabels(labels)).map(square)));

/** @param {Candidate} candidate */
function purity({ left, right }) {
  const [nLeft, nRight] = [BigInt(left.length), BigInt(right.length)];
  return [squaredCounts(left) * nRight + squaredCounts(right) * nLeft, nLeft * nRight];
}

/** @type {(a: Candidate, b: Candidate) => boolean} */
function isPurer(a, b) {
  const [[aAbove, aBelow], [bAbove, bBelow]] = [purity(a), purity(b)];
  return aAbove * bBelow > bAbove * aBelow;
}

/**
 * The first of the best candidates, or null if there is none.
 * @param {Row[]} rows
 * @param {number[]} columns
 * @param {Mode} mode
 */
export function bestSplit(rows, columns, mode) {
  /** @type {(Candidate & {score: number}) | null} */
  let best = null;
  for (const candidate of candidates(rows, columns)) {
    const score = scoreOf(candidate, mode);
    if (!best || (mode.exactSplits ? isPurer(candidate, best) : score < best.score)) {
      best = { ...candidate, score };
    }
  }
  return best;
}
