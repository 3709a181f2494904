const X = [
  [52, 2, 31], [75, 3, 12], [98, 4, 8], [61, 2, 45],
  [120, 5, 3], [84, 3, 22], [45, 1, 50], [105, 4, 17],
];
const y = [148, 231, 305, 152, 392, 240, 101, 310];

const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const mean = (xs) => sum(xs) / xs.length;
const dot = (a, b) => sum(a.map((v, i) => v * b[i]));
const transpose = (m) => m[0].map((_, j) => m.map((row) => row[j]));

function std(xs) {
  const mu = mean(xs);
  return Math.sqrt(sum(xs.map((v) => (v - mu) ** 2)) / (xs.length - 1));
}

function standardise(m) {
  const columns = transpose(m);
  const means = columns.map(mean);
  const stds = columns.map(std);
  return m.map((row) => row.map((v, j) => (v - means[j]) / stds[j]));
}

function fit(z, target, alpha = 0.1, rate = 0.1, steps = 150) {
  let w = new Array(z[0].length).fill(0);
  const bias = mean(target);
  const zT = transpose(z);
  for (let step = 0; step < steps; step++) {
    const residual = z.map((row, i) => dot(row, w) + bias - target[i]);
    w = w.map((wj, j) => wj - rate * (dot(zT[j], residual) / target.length + alpha * wj));
  }
  return [w, bias];
}

const z = standardise(X);
const [weights, bias] = fit(z, y);
const rmse = Math.sqrt(mean(z.map((row, i) => (dot(row, weights) + bias - y[i]) ** 2)));
console.log(`bias: ${bias.toFixed(4)}`);
["area", "rooms", "age"].forEach((name, j) => {
  console.log(`weight ${name}: ${weights[j].toFixed(4)}`);
});
console.log(`rmse: ${rmse.toFixed(4)}`);
