const COSTS = [
  [9, 2, 7, 8],
  [6, 4, 3, 7],
  [5, 8, 1, 8],
  [7, 6, 9, 4],
];

function cheapest(costs) {
  const n = costs.length;
  const best = new Array(1 << n).fill(999);
  best[0] = 0;
  let relaxed = 0;
  for (let mask = 0; mask < (1 << n) - 1; mask++) {
    const crew = [...mask.toString(2)].filter((bit) => bit === "1").length;
    for (let job = 0; job < n; job++) {
      if (mask & (1 << job) !== 0) continue;
      const target = mask | (1 << job);
      if (best[mask] + costs[crew][job] < best[target]) {
        best[target] = best[mask] + costs[crew][job];
        relaxed += 1;
      }
    }
  }
  return [best.at(-1), relaxed];
}

const [cost, relaxed] = cheapest(COSTS);
console.log("lower bound:", COSTS.reduce((acc, row) => acc + Math.min(...row), 0));
console.log("diagonal plan:", COSTS.reduce((acc, row, i) => acc + row[i], 0));
console.log("optimal plan:", cost);
console.log("improvements:", relaxed);
