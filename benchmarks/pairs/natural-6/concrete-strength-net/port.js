// Predict concrete strength from the mix with a one-hidden-layer network.
const fs = require("node:fs");
const path = require("node:path");

const HIDDEN = 6;
const EPOCHS = 300;
const RATE = 0.05;
const MOMENTUM = 0.9;
const DECAY = 1e-3;
const TRAIN = 50;

const times = (n, f) => Array.from({ length: n }, (_, i) => f(i));
const average = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;

class Neuron {
  constructor(weights) {
    this.weights = weights;
    this.bias = 0;
    this.velocity = weights.map(() => 0);
    this.biasVelocity = 0;
    this.resetGradient();
  }

  resetGradient() {
    this.gradient = this.weights.map(() => 0);
    this.biasGradient = 0;
  }

  activate(inputs) {
    return this.weights.reduce((sum, w, i) => sum + w * inputs[i], this.bias);
  }

  accumulate(inputs, delta) {
    inputs.forEach((value, i) => {
      this.gradient[i] += value * delta;
    });
    this.biasGradient += delta;
  }

  update() {
    this.weights.forEach((w, i) => {
      this.velocity[i] = MOMENTUM * this.velocity[i] - RATE * (this.gradient[i] + DECAY * w);
      this.weights[i] += this.velocity[i];
    });
    this.biasVelocity = MOMENTUM * this.biasVelocity - RATE * this.biasGradient;
    this.bias += this.biasVelocity;
    this.resetGradient();
  }
}

const rows = fs
  .readFileSync(path.join(__dirname, "mixes.csv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number))
  .map(([cement, water, slag, age, strength]) => [cement, water, slag, Math.log(age), strength]);

const stats = times(5, (j) => {
  const column = rows.slice(0, TRAIN).map((row) => row[j]);
  const mean = average(column);
  return { mean, std: Math.sqrt(average(column.map((v) => (v - mean) ** 2))) };
});
const samples = rows.map((row) => {
  const z = row.map((v, j) => (v - stats[j].mean) / stats[j].std);
  return { inputs: z.slice(0, 4), target: z[4], strength: row[4] };
});

const layer = times(HIDDEN, (j) => new Neuron(times(4, (i) => 0.5 * Math.sin((i * HIDDEN + j + 1) ** 2))));
const head = new Neuron(times(HIDDEN, (j) => 0.4 * Math.cos(j + 1)));

function forward(inputs) {
  const hidden = layer.map((neuron) => Math.tanh(neuron.activate(inputs)));
  return { hidden, output: head.activate(hidden) };
}

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  let loss = 0;
  for (const { inputs, target } of samples.slice(0, TRAIN)) {
    const { hidden, output } = forward(inputs);
    const error = output - target;
    loss += error ** 2;
    const delta = (2 * error) / TRAIN;
    head.accumulate(hidden, delta);
    layer.forEach((neuron, j) => neuron.accumulate(inputs, delta * head.weights[j] * (1 - hidden[j] ** 2)));
  }
  if (epoch % 50 === 0) console.log(`loss_${epoch} ${loss / TRAIN}`);
  for (const neuron of [...layer, head]) neuron.update();
}

const squaredErrors = [];
for (const [i, { inputs, strength }] of samples.slice(TRAIN).entries()) {
  const predicted = forward(inputs).output * stats[4].std + stats[4].mean;
  console.log(`strength_${i} ${predicted}`);
  squaredErrors.push((predicted - strength) ** 2);
}
console.log(`test_rmse ${Math.sqrt(average(squaredErrors))}`);
console.log(`input_weight_norm ${Math.hypot(...layer.flatMap((neuron) => neuron.weights))}`);
