const fs = require("node:fs");

const HIDDEN = 5;
const EPOCHS = 200;
const RATE = 0.05;
const MOMENTUM = 0.8;
const DECAY = 1e-3;
const N_TRAIN = 40;

const mean = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;
const dot = (a, b) => a.reduce((sum, v, i) => sum + v * b[i], 0);

const cubes = fs.readFileSync("cubes.csv", "utf8").trim().split("\n").slice(1).map((line) => {
  const [cement, water, ash, age, strength] = line.split(",").map(Number);
  return { raw: [water / cement, ash / cement, Math.log(age)], strength };
});
const train = cubes.slice(0, N_TRAIN);
const holdout = cubes.slice(N_TRAIN);

const ranges = [0, 1, 2].map((j) => {
  const column = train.map((c) => c.raw[j]);
  return { low: Math.min(...column), high: Math.max(...column) };
});
for (const cube of cubes) {
  cube.input = ranges.map(({ low, high }, j) => (2 * (cube.raw[j] - low)) / (high - low) - 1);
}
const centre = mean(train.map((c) => c.strength));
const spread = Math.sqrt(mean(train.map((c) => (c.strength - centre) ** 2)));

class Neuron {
  constructor(weights) {
    this.weights = weights;
    this.bias = 0;
    this.velocity = weights.map(() => 0);
    this.biasVelocity = 0;
    this.grad = weights.map(() => 0);
    this.biasGrad = 0;
  }

  apply(input) {
    return dot(this.weights, input) + this.bias;
  }

  accumulate(input, delta) {
    input.forEach((v, i) => (this.grad[i] += delta * v));
    this.biasGrad += delta;
  }

  step() {
    this.weights.forEach((w, i) => {
      this.velocity[i] = MOMENTUM * this.velocity[i] - RATE * (this.grad[i] + DECAY * w);
      this.weights[i] += this.velocity[i];
    });
    this.biasVelocity = MOMENTUM * this.biasVelocity - RATE * this.biasGrad;
    this.bias += this.biasVelocity;
    this.grad.fill(0);
    this.biasGrad = 0;
  }
}

const layer = Array.from(
  { length: HIDDEN },
  (_, h) => new Neuron(ranges.map((_, j) => 0.5 * Math.sin((j * HIDDEN + h + 1) ** 2))),
);
const head = new Neuron(layer.map((_, h) => 0.4 * Math.cos(h + 1)));

function forward(input) {
  const hidden = layer.map((neuron) => Math.tanh(neuron.apply(input)));
  return { hidden, output: head.apply(hidden) };
}

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  let loss = 0;
  for (const { input, strength } of train) {
    const { hidden, output } = forward(input);
    const error = output - (strength - centre) / spread;
    loss += error * error;
    const delta = (2 * error) / N_TRAIN;
    head.accumulate(hidden, delta);
    layer.forEach((neuron, h) => {
      neuron.accumulate(input, delta * head.weights[h] * (1 - hidden[h] ** 2));
    });
  }
  if (epoch % 40 === 0) console.log(`loss_epoch${epoch} ${loss / N_TRAIN}`);
  for (const neuron of [...layer, head]) neuron.step();
}

const predicted = holdout.map((c) => forward(c.input).output * spread + centre);
const residual = predicted.map((p, i) => p - holdout[i].strength);
predicted.forEach((p, i) => console.log(`holdout${i}_mpa ${p}`));
console.log(`holdout_rmse ${Math.sqrt(mean(residual.map((r) => r * r)))}`);
console.log(`holdout_bias ${mean(residual)}`);
console.log(`input_weight_norm ${Math.hypot(...layer.flatMap((n) => n.weights))}`);
