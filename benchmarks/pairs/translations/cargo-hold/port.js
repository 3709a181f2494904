const CRATES = [
  ["tea", 4, 9],
  ["silk", 3, 11],
  ["copper", 9, 20],
  ["salt", 6, 7],
  ["glass", 5, 13],
  ["wool", 7, 12],
  ["pepper", 8, 27],
];

function bestValues(crates, capacity) {
  const best = new Array(capacity + 1).fill(0);
  for (const [, weight, value] of crates) {
    for (let room = weight; room <= capacity; room++) {
      const candidate = best[room - weight] + value;
      if (candidate > best[room]) {
        best[room] = candidate;
      }
    }
  }
  return best;
}

function smallestHold(best, target) {
  return best.findIndex((value) => value >= target);
}

const best = bestValues(CRATES, 24);
console.log(`small hold ${best[11]}`);
console.log(`large hold ${best[24]}`);
console.log(`room for target ${smallestHold(best, 50)}`);
