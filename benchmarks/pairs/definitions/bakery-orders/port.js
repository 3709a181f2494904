const fs = require("fs");

const SPAN = 7;
const MARGIN = 1.08;
const TRAY = { rye: 12, baguette: 20, brioche: 8, seeded: 12 };

const [header, ...rows] = fs.readFileSync("data.csv", "utf8").trim().split("\n").map((l) => l.split(","));

function ema(values, span) {
  const alpha = 2 / (span + 1);
  const out = [values[0]];
  for (const v of values.slice(1)) out.push((1 - alpha) * out.at(-1) + alpha * v);
  return out;
}

for (const [product, perTray] of Object.entries(TRAY)) {
  const sold = rows.map((row) => Number(row[header.indexOf(product)]));
  const level = ema(sold, SPAN);
  const misses = sold.slice(1).map((v, i) => Math.abs(v - level[i]));
  const forecast = level.at(-1);
  console.log(product);
  console.log(`  forecast: ${forecast}`);
  console.log(`  weekly change: ${forecast / level.at(-8) - 1}`);
  console.log(`  worst miss: ${Math.max(...misses)}`);
  console.log(`  trays: ${(forecast * MARGIN) / perTray}`);
}
