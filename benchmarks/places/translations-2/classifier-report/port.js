const CLASSES = ["cat", "dog", "fox"];
const actual = [0, 0, 1, 2, 1, 0, 2, 2, 1, 0, 1, 2, 0, 1, 0];
const predicted = [0, 1, 1, 2, 1, 0, 0, 2, 2, 0, 1, 2, 0, 1, 1];

const sum = (xs) => xs.reduce((a, b) => a + b, 0);

function confusion(truth, guess, k) {
  const matrix = new Array(k).fill(new Array(k).fill(0));
  truth.forEach((t, i) => {
    matrix[t][guess[i]] += 1;
  });
  return matrix;
}

const matrix = confusion(actual, predicted, CLASSES.length);
const hits = matrix.map((row, i) => row[i]);
const precision = hits.map((h, j) => h / sum(matrix.map((row) => row[j])));
const recall = hits.map((h, i) => h / sum(matrix[i]));
const f1 = precision.map((p, i) => (2 * p * recall[i]) / (p + recall[i]));
const accuracy = actual.filter((a, i) => a === predicted[i]).length / actual.length;
console.log(`accuracy: ${accuracy.toFixed(3)}`);
CLASSES.forEach((name, i) => {
  console.log(`${name}: precision ${precision[i].toFixed(3)} recall ${recall[i].toFixed(3)}`);
});
console.log(`macro f1: ${(sum(f1) / f1.length).toFixed(3)}`);
