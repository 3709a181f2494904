const GRADES = ["prime", "fair", "weak", "default"];
const TRANSITION = [
  [0.9, 0.07, 0.02, 0.01],
  [0.1, 0.75, 0.11, 0.04],
  [0.02, 0.18, 0.62, 0.18],
  [0.0, 0.0, 0.0, 1.0],
];
const LOSS_RATE = [0.001, 0.012, 0.07, 0.55];

const dot = (a, b) => a.reduce((acc, v, i) => acc + v * b[i], 0);

function multiply(vector, matrix) {
  const out = new Array(vector.length).fill(0);
  for (let i = 0; i < vector.length; i++) {
    for (let j = 0; j < vector.length; j++) {
      out[i] += matrix[i][j] * vector[j];
    }
  }
  return out;
}

function project(book, years) {
  const history = [book];
  for (let n = 0; n < years; n++) {
    history.push(multiply(history.at(-1), TRANSITION));
  }
  return history;
}

const opening = [520, 310, 140, 0];
const history = project(opening, 4);
history.forEach((book, year) => {
  console.log(`year ${year} provision: ${dot(book, LOSS_RATE).toFixed(3)}`);
});
GRADES.forEach((grade, i) => {
  console.log(`closing ${grade}: ${history.at(-1)[i].toFixed(3)}`);
});
