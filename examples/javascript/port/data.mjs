// The hold-out, and the means that fill empty cells.

import { mean } from "./floats.mjs";
import { Random } from "./random.mjs";

/**
 * @typedef {number | null} Cell null where it is empty
 * @typedef {{columns: string[], rows: {cells: Cell[], label: string}[]}} Table
 * @typedef {{cells: number[], label: string}} Row a row with every cell filled
 */

/**
 * @param {number} size
 * @param {number} seed
 * @param {number} testShare
 */
export function holdOut(size, seed, testShare) {
  const shuffled = new Random(seed).permutation(size);
  const cut = size - Math.ceil(size * testShare);
  return { shuffled, train: shuffled.slice(0, cut), test: shuffled.slice(cut) };
}

/** @param {Cell[]} cells */
export const knownCells = (cells) => cells.flatMap((cell) => cell ?? []);

/** @param {Cell[]} cells */
export const columnMean = (cells) => mean(knownCells(cells));

/** @type {(cell: Cell, filler: number) => number} */
export const fill = (cell, filler) => cell ?? filler;

/**
 * Split a table, and fill both parts with the training rows' means.
 * @param {Table} table
 * @param {number} seed
 * @param {number} testShare
 */
export function prepare({ columns, rows }, seed, testShare) {
  const numbers = holdOut(rows.length, seed, testShare);
  const means = columns.map((_, c) => columnMean(numbers.train.map((i) => rows[i].cells[c])));
  /** @type {(i: number) => Row} */
  const filled = (i) => ({ ...rows[i], cells: rows[i].cells.map((x, c) => fill(x, means[c])) });
  return { numbers, means, train: numbers.train.map(filled), test: numbers.test.map(filled) };
}
