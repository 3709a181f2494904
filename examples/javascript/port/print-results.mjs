// Prints the final numbers as JSON, with no protocol at all.
// Usage: node print-results.mjs CSV [NAME=VALUE]...

import { readFileSync } from "node:fs";
import { classify, DEFAULTS } from "./classify.mjs";

/** @param {string} path a CSV file without quotes, whose last column is the label */
function readTable(path) {
  const lines = readFileSync(path, "utf8").trim().split(/\r?\n/);
  const [header, ...records] = lines.map((line) => line.split(","));
  const rows = records.map((record) => ({
    cells: record.slice(0, -1).map((cell) => (cell === "" ? null : Number(cell))),
    label: record[record.length - 1],
  }));
  return { columns: header.slice(0, -1), rows };
}

/** @param {string} setting */
function readSetting(setting) {
  const [name, value] = setting.split("=");
  if (!Object.hasOwn(DEFAULTS, name)) throw new Error(`unknown parameter ${name}`);
  return [name, Number(value)];
}

/** @param {Record<"train" | "test", {accuracy: number}>} judged */
const accuracies = ({ train, test }) => ({ train: train.accuracy, test: test.accuracy });

const [path, ...settings] = process.argv.slice(2);
const parameters = Object.fromEntries(settings.map(readSetting));
const { means, tree, logistic, forest, shallowForest } = classify(readTable(path), parameters);
const { importances, splits } = forest.model;

const results = {
  means,
  tree: accuracies(tree),
  // No weights or losses: they rest on Math.exp, whose answers only a trace can record.
  logistic: accuracies(logistic),
  forest: { ...accuracies(forest), importances, splits },
  shallow_forest: { ...accuracies(shallowForest), importances: shallowForest.model.importances },
};
console.log(JSON.stringify(results, null, 1));
