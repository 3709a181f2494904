const STANDARD = 7.988;
const REMEDY = 0.013;
const BAGS = {
  spring: [7.991, 7.985, 7.989, 7.993, 7.986, 7.990],
  summer: [7.982, 7.987, 7.984, 7.989, 7.981],
  autumn: [7.988, 7.990, 7.987, 7.989, 7.991, 7.986, 7.989],
};

const mean = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;

function stdev(xs) {
  const m = mean(xs);
  const squares = xs.reduce((t, x) => t + (x - m) ** 2, 0);
  return Math.sqrt(squares / xs.length);
}

function capability(weights) {
  const centre = mean(weights);
  const margin = REMEDY - Math.abs(centre - STANDARD);
  return margin / (3 * stdev(weights));
}

function verdict(index) {
  if (index >= 1.33) return "pass";
  return index >= 1 ? "watch" : "melt";
}

for (const [bag, weights] of Object.entries(BAGS)) {
  const index = capability(weights);
  console.log(`${bag} mean:`, mean(weights));
  console.log(`${bag} capability:`, index);
  console.log(`${bag} verdict:`, verdict(index));
}
