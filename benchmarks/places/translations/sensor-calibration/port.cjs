'use strict';

const LOADS = [0.5, 1.0, 2.0, 3.5, 5.0, 7.5, 10.0];
const VOLTS = [0.93, 1.02, 1.87, 2.61, 3.88, 5.21, 7.04];

function fit(xs, ys) {
  const meanX = xs.reduce((sum, x) => sum + x) / xs.length;
  const meanY = ys.reduce((sum, y) => sum + y) / ys.length;
  const sxx = xs.reduce((sum, x) => sum + (x - meanX) ** 2, 0);
  const sxy = xs.reduce((sum, x, i) => sum + (x - meanX) * (ys[i] - meanY), 0);
  const slope = sxy / sxx;
  return { slope, intercept: meanY - slope * meanX, sxx };
}

const { slope, intercept, sxx } = fit(LOADS, VOLTS);
const residuals = LOADS.map((x, i) => VOLTS[i] - (intercept + slope * x));
const squares = residuals.reduce((sum, r) => sum + r * r);
const noise = Math.sqrt(squares / (LOADS.length - 2));
console.log(`slope ${slope.toFixed(4)}`);
console.log(`intercept ${intercept.toFixed(4)}`);
console.log(`worst residual ${Math.max(...residuals.map(Math.abs)).toFixed(4)}`);
console.log(`slope error ${(noise / Math.sqrt(sxx)).toFixed(4)}`);
console.log(`detection limit ${((3 * noise) / slope).toFixed(4)}`);
