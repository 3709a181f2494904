const { readFileSync } = require("fs");

const BUDGET_MS = 250;
const mean = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;

function describe(samples) {
  const ordered = [...samples].sort();
  const n = ordered.length;
  const half = n >> 1;
  return {
    calls: n,
    mean: mean(samples),
    median: n % 2 ? ordered[half] : (ordered[half - 1] + ordered[half]) / 2,
    trimmed_mean: mean(ordered.slice(2, -2)),
    within_budget: samples.filter((ms) => ms <= BUDGET_MS).length / n,
  };
}

const timings = {};
for (const line of readFileSync("data.csv", "utf8").trim().split("\n").slice(1)) {
  const [route, ms] = line.split(",");
  (timings[route] ??= []).push(parseInt(ms, 10));
}
const report = Object.fromEntries(Object.entries(timings).map(([route, ms]) => [route, describe(ms)]));
console.log(JSON.stringify(report, null, 2));
