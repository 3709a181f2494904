// Decision trees.

import { gini, majority } from "./labels.mjs";
import { bestSplit } from "./split.mjs";

/**
 * @typedef {import("./data.mjs").Row} Row
 * @typedef {import("./modes.mjs").Mode} Mode
 * @typedef {Leaf | Split} Tree
 * @typedef {{size: number, label: string}} Leaf
 *
 * @typedef {object} Split
 * @property {number} size
 * @property {number} impurity
 * @property {number} column
 * @property {number} threshold
 * @property {number} score
 * @property {Tree} left
 * @property {Tree} right
 */

/**
 * @param {Row[]} training
 * @param {number[]} columns those that the tree may split on
 * @param {number} maxDepth 0 for no limit
 * @param {Mode} mode
 */
export function growTree(training, columns, maxDepth, mode) {
  /** @type {(rows: Row[], levels: number) => Tree} */
  function grow(rows, levels) {
    const labels = rows.map((row) => row.label);
    const best = levels > 0 && new Set(labels).size > 1 && bestSplit(rows, columns, mode);
    if (!best) return { size: rows.length, label: majority(labels) };

    const { column, threshold, score } = best;
    const left = rows.filter((row) => row.cells[column] <= threshold);
    const right = rows.filter((row) => row.cells[column] > threshold);
    return {
      size: rows.length,
      impurity: gini(labels, mode),
      column,
      threshold,
      score,
      left: grow(left, levels - 1),
      right: grow(right, levels - 1),
    };
  }
  return grow(training, maxDepth || Infinity);
}

/** @type {(tree: Tree, cells: number[]) => string} */
export function predictTree(tree, cells) {
  if ("label" in tree) return tree.label;
  return predictTree(cells[tree.column] <= tree.threshold ? tree.left : tree.right, cells);
}

/**
 * Each node with its path from the root: the node, its left subtree, then its right.
 * @param {Tree} tree
 * @returns {Generator<[string, Tree]>}
 */
export function* walk(tree, path = "") {
  yield [path, tree];
  if ("label" in tree) return;
  yield* walk(tree.left, `${path}L`);
  yield* walk(tree.right, `${path}R`);
}

/** @param {Tree} tree */
export const splitsOf = (tree) =>
  [...walk(tree)].flatMap(([, node]) => ("label" in node ? [] : [node]));
