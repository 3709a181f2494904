// Train a one-hidden-layer network to flag defective welds.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

const INPUTS = 3;
const HIDDEN = 6;
const EPOCHS = 200;
const RATE = 0.2;
const MOMENTUM = 0.8;
const DECAY = 1e-3;
const N_TRAIN = 60;

const range = (n) => Array.from({ length: n }, (_, i) => i);
const mean = (xs) => xs.reduce((a, b) => a + b, 0) / xs.length;
const sigmoid = (z) => 1 / (1 + Math.exp(-z));

class Neuron {
  constructor(weights, bias) {
    this.weights = weights;
    this.bias = bias;
    this.velocity = weights.map(() => 0);
    this.biasVelocity = 0;
    this.grad = weights.map(() => 0);
    this.biasGrad = 0;
  }

  activation(inputs) {
    return inputs.reduce((acc, x, i) => acc + x * this.weights[i], this.bias);
  }

  accumulate(inputs, delta) {
    inputs.forEach((x, i) => {
      this.grad[i] += x * delta;
    });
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

class Network {
  layer = range(HIDDEN).map((j) => {
    const weights = range(INPUTS).map((i) => 0.6 * Math.sin((i * HIDDEN + j + 1) ** 2));
    return new Neuron(weights, -0.5 + j / (HIDDEN - 1));
  });

  output = new Neuron(range(HIDDEN).map((j) => 0.4 * Math.cos(j + 1)), 0);

  forward(x) {
    const hidden = this.layer.map((neuron) => Math.tanh(neuron.activation(x)));
    return { hidden, prob: sigmoid(this.output.activation(hidden)) };
  }

  loss(samples) {
    return -mean(samples.map(({ x, y }) => {
      const { prob } = this.forward(x);
      return Math.log(y ? prob : 1 - prob);
    }));
  }

  trainEpoch(samples) {
    for (const { x, y } of samples) {
      const { hidden, prob } = this.forward(x);
      const delta = (prob - y) / samples.length;
      this.output.accumulate(hidden, delta);
      this.layer.forEach((neuron, j) => {
        neuron.accumulate(x, delta * this.output.weights[j] * (1 - hidden[j] ** 2));
      });
    }
    for (const neuron of [...this.layer, this.output]) neuron.step();
  }
}

const rows = fs.readFileSync(path.join(__dirname, 'welds.csv'), 'utf8')
  .trim().split('\n').slice(1)
  .map((line) => line.split(',').map(Number));

const scalers = range(INPUTS).map((i) => {
  const column = rows.slice(0, N_TRAIN).map((row) => row[i]);
  const centre = mean(column);
  const spread = Math.sqrt(mean(column.map((v) => (v - centre) ** 2)));
  return (v) => (v - centre) / spread;
});
const samples = rows.map((row) => ({ x: scalers.map((scale, i) => scale(row[i])), y: row[INPUTS] }));
const train = samples.slice(0, N_TRAIN);
const test = samples.slice(N_TRAIN);

const net = new Network();
for (let epoch = 1; epoch <= EPOCHS; epoch++) {
  net.trainEpoch(train);
  if (epoch % 25 === 0) console.log(`loss_epoch${epoch} ${net.loss(train)}`);
}

const probs = test.map(({ x }) => net.forward(x).prob);
const correct = test.filter(({ y }, i) => Number(probs[i] > 0.5) === y).length;
console.log(`test_loss ${net.loss(test)}`);
console.log(`test_accuracy ${correct / test.length}`);
console.log(`w1_norm ${Math.hypot(...net.layer.flatMap((neuron) => neuron.weights))}`);
console.log(`output_bias ${net.output.bias}`);
probs.slice(0, 5).forEach((p, i) => console.log(`test_prob${i} ${p}`));
