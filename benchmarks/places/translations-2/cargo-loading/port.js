const CRATES = [
  ["tools", 5, 60], ["cloth", 3, 50], ["grain", 4, 70],
  ["spice", 2, 30], ["glass", 6, 85], ["tea", 1, 18],
];

function bestValues(crates, capacity) {
  const best = new Array(capacity + 1).fill(0);
  for (const [, weight, value] of crates) {
    for (let room = capacity; room > weight; room--) {
      best[room] = Math.max(best[room], best[room - weight] + value);
    }
  }
  return best;
}

function greedyValue(crates, capacity) {
  let total = 0;
  const byDensity = [...crates].sort((a, b) => b[2] / b[1] - a[2] / a[1]);
  for (const [, weight, value] of byDensity) {
    if (weight <= capacity) {
      capacity -= weight;
      total += value;
    }
  }
  return total;
}

const table = bestValues(CRATES, 22);
for (const limit of [6, 9, 13, 22]) {
  console.log(`limit ${limit}: optimal ${table[limit]} greedy ${greedyValue(CRATES, limit)}`);
}
