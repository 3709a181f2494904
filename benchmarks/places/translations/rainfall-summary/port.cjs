'use strict';

const RAIN = [78.2, 55.1, 61.7, 43.9, 49.3, 31.4, 22.8, 36.5, 58.6, 91.3, 104.7, 88.4];

const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;

function median(values) {
  const ordered = values.sort((a, b) => a - b);
  const middle = Math.floor(ordered.length / 2);
  if (ordered.length % 2) {
    return ordered[middle];
  }
  return (ordered[middle - 1] + ordered[middle]) / 2;
}

function autocorrelation(values, lag) {
  const centre = mean(values);
  const top = sum(values.slice(lag).map((b, i) => (values[i] - centre) * (b - centre)));
  return top / sum(values.map((v) => (v - centre) ** 2));
}

const average = mean(RAIN);
const spread = Math.sqrt(sum(RAIN.map((v) => (v - average) ** 2)) / (RAIN.length - 1));
console.log(`mean ${average.toFixed(3)}`);
console.log(`median ${median(RAIN).toFixed(3)}`);
console.log(`deviation ${spread.toFixed(3)}`);
for (const lag of [1, 2, 3]) {
  console.log(`lag ${lag} correlation ${autocorrelation(RAIN, lag).toFixed(4)}`);
}
