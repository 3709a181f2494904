// Random forests.

import { sum } from "./floats.mjs";
import { forestImportances, treeImportances } from "./importances.mjs";
import { majority } from "./labels.mjs";
import { Random } from "./random.mjs";
import { growTree, predictTree, splitsOf } from "./tree.mjs";

/** @typedef {ReturnType<typeof growForest>} Forest */

/**
 * @param {import("./data.mjs").Row[]} rows
 * @param {string[]} names of the columns
 * @param {{seed: number, trees: number, maxFeatures: number, maxDepth: number}} options
 * @param {import("./modes.mjs").Mode} mode
 */
export function growForest(rows, names, { seed, trees, maxFeatures, maxDepth }, mode) {
  const random = new Random(seed);
  const members = Array.from({ length: trees }, () => {
    const sample = rows.map(() => random.nextInt(rows.length));
    const columns = random.permutation(names.length).slice(0, maxFeatures);
    columns.sort((a, b) => a - b);
    const drawn = sample.map((i) => rows[i]);
    const tree = growTree(drawn, columns, maxDepth, mode);
    return { sample, columns, tree, importances: treeImportances(tree, columns, names, mode) };
  });
  return {
    members,
    importances: forestImportances(members, names, mode),
    splits: sum(members.map(({ tree }) => splitsOf(tree).length)),
  };
}

/** @type {(forest: Forest, cells: number[]) => string} */
export const predictForest = (forest, cells) =>
  majority(forest.members.map(({ tree }) => predictTree(tree, cells)));
