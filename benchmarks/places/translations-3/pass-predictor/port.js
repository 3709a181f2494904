const DATA = [
  [0.5, 0], [1.0, 0], [1.5, 0], [2.0, 1], [2.5, 0],
  [3.0, 1], [3.5, 0], [4.0, 1], [4.5, 1], [5.0, 1],
];

const sigmoid = (z) => 1 / (1 + Math.exp(-z));

function train(data, rate, epochs) {
  let weight = 0;
  let bias = 0;
  const grad = [0, 0];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [hours, passed] of data) {
      const error = sigmoid(weight * hours + bias) - passed;
      grad[0] += error * hours;
      grad[1] += error;
    }
    weight -= (rate * grad[0]) / data.length;
    bias -= (rate * grad[1]) / data.length;
  }
  return { weight, bias };
}

const { weight, bias } = train(DATA, 0.3, 60);
const correct = DATA.filter(([h, p]) => (sigmoid(weight * h + bias) > 0.5) === Boolean(p)).length;
console.log(`weight: ${weight.toFixed(4)}`);
console.log(`bias: ${bias.toFixed(4)}`);
console.log("correct:", correct);
console.log(`chance at 3 hours: ${sigmoid(weight * 3 + bias).toFixed(4)}`);
