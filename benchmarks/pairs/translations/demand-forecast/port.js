const SALES = [212.4, 220.9, 218.3, 231.7, 240.2, 236.8, 251.5, 259.1, 255.6, 270.3, 281.9, 277.4];
const MODELS = [
  ["standard", {}],
  ["quick", { alpha: 0.7, beta: 0.3 }],
  ["steady", { alpha: 0.5, beta: 0.0 }],
  ["slow", { alpha: 0.2 }],
];

function smooth(series, options) {
  const alpha = options.alpha || 0.4;
  const beta = options.beta || 0.15;
  let level = series[0];
  let trend = (series[3] - series[0]) / 3;
  let squares = 0.0;
  for (const value of series.slice(1)) {
    const expected = level + trend;
    squares += (value - expected) ** 2;
    const previous = level;
    level = alpha * value + (1 - alpha) * expected;
    trend = beta * (level - previous) + (1 - beta) * trend;
  }
  return [level, trend, Math.sqrt(squares / (series.length - 1))];
}

for (const [name, options] of MODELS) {
  const [level, trend, rmse] = smooth(SALES, options);
  console.log(`${name} level ${level} trend ${trend}`);
  console.log(`${name} rmse ${rmse} forecast ${level + 3 * trend}`);
}
