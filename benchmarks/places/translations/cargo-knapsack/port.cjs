'use strict';

const CRATES = [
  ['tools', 5, 40], ['rope', 4, 28], ['radio', 3, 33],
  ['tent', 7, 61], ['stove', 6, 47], ['maps', 2, 12],
];

function bestValues(crates, capacity) {
  let previous = new Array(capacity + 1).fill(0);
  for (const [, weight, value] of crates) {
    const current = previous;
    for (let room = weight; room <= capacity; room++) {
      const candidate = previous[room - weight] + value;
      if (candidate > current[room]) {
        current[room] = candidate;
      }
    }
    previous = current;
  }
  return previous;
}

const table = bestValues(CRATES, 16);
for (const limit of [3, 5, 8, 12, 16]) {
  console.log(`limit ${limit} value ${table[limit]}`);
}
console.log('all crates', CRATES.reduce((sum, [, , value]) => sum + value, 0));
