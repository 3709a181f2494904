// Predict concrete strength from the mix with one hidden layer.
const fs = require("node:fs");
const path = require("node:path");

const HIDDEN = 5;
const EPOCHS = 150;
const RATE = 0.05;
const MOMENTUM = 0.85;
const DECAY = 0.002;
const TRAIN = 40;

const average = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;
const rms = (xs) => Math.sqrt(average(xs.map((v) => v * v)));

class Neuron {
  constructor(weights) {
    this.weights = weights;
    this.bias = 0;
    this.velocity = weights.map(() => 0);
    this.biasVelocity = 0;
    this.clearGradient();
  }

  clearGradient() {
    this.grad = this.weights.map(() => 0);
    this.biasGrad = 0;
  }

  apply(inputs) {
    return inputs.reduce((sum, v, i) => sum + v * this.weights[i], this.bias);
  }

  accumulate(inputs, delta) {
    inputs.forEach((v, i) => {
      this.grad[i] += delta * v;
    });
    this.biasGrad += delta;
  }

  step() {
    for (let i = 0; i < this.weights.length; i++) {
      const grad = this.grad[i] + DECAY * this.weights[i];
      this.velocity[i] = MOMENTUM * this.velocity[i] - RATE * grad;
      this.weights[i] += this.velocity[i];
    }
    this.biasVelocity = MOMENTUM * this.biasVelocity - RATE * this.biasGrad;
    this.bias += this.biasVelocity;
    this.clearGradient();
  }
}

const data = fs
  .readFileSync(path.join(__dirname, "mixes.csv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [cement, water, flyAsh, age, strength] = line.split(",").map(Number);
    return [cement, water, flyAsh, Math.log(age), strength];
  });
const stats = data[0].map((_, j) => {
  const column = data.slice(0, TRAIN).map((row) => row[j]);
  const mean = average(column);
  return { mean, std: rms(column.map((v) => v - mean)) };
});
const samples = data.map((row) => {
  const scaled = row.map((v, j) => (v - stats[j].mean) / stats[j].std);
  return { inputs: scaled.slice(0, 4), target: scaled[4], strength: row[4] };
});

const layer = Array.from(
  { length: HIDDEN },
  (_, h) => new Neuron([1, 2, 3, 4].map((j) => 0.4 * Math.sin(1.7 * (4 * h + j)))),
);
const head = new Neuron(layer.map((_, h) => 0.4 * Math.cos(2.3 * (h + 1))));

function forward(inputs) {
  const hidden = layer.map((neuron) => Math.tanh(neuron.apply(inputs)));
  return { hidden, output: head.apply(hidden) };
}

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  let loss = 0;
  for (const { inputs, target } of samples.slice(0, TRAIN)) {
    const { hidden, output } = forward(inputs);
    const error = output - target;
    loss += error ** 2;
    const delta = (2 * error) / TRAIN;
    head.accumulate(hidden, delta);
    layer.forEach((neuron, h) => {
      neuron.accumulate(inputs, delta * head.weights[h] * (1 - hidden[h] ** 2));
    });
  }
  if (epoch % 25 === 0) console.log(`loss_epoch${epoch} ${loss / TRAIN}`);
  for (const neuron of [...layer, head]) neuron.step();
}

const misses = [];
for (const [i, { inputs, strength }] of samples.slice(TRAIN).entries()) {
  const predicted = forward(inputs).output * stats[4].std + stats[4].mean;
  console.log(`test_mix${i}_mpa ${predicted}`);
  misses.push(predicted - strength);
}
console.log(`test_rmse ${rms(misses)}`);
console.log(`test_bias ${average(misses)}`);
console.log(`hidden_weight_norm ${Math.hypot(...layer.flatMap((n) => n.weights))}`);
