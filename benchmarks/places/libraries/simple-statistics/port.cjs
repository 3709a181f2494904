const ss = require("simple-statistics");

function show(label, value) {
  if (Array.isArray(value)) value.forEach((v, i) => show(`${label}.${i}`, v));
  else console.log(label, String(value));
}

const samples = [
    [[2.5, 3.75, 1.25, 9.5, 4.0, 6.125, 7.25], [1.5, 4.25, 0.5, 8.0, 5.5, 5.75, 9.0]],
    [[12.0, 15.5, 11.25, 19.0, 30.5, 14.0, 13.5, 22.75], [7.0, 6.5, 9.25, 4.0, 1.5, 6.0, 8.5, 2.25]],
];
samples.forEach(([x, y], i) => {
  show(`range${i}`, [ss.min(x), ss.max(x), ss.sum(x)]);
  show(`centre${i}`, [ss.mean(x), ss.median(x), ss.geometricMean(x), ss.harmonicMean(x)]);
  show(`variance${i}`, [ss.sampleVariance(x), ss.variance(x)]);
  show(`deviation${i}`, [ss.sampleStandardDeviation(x), ss.standardDeviation(x)]);
  show(`paired${i}`, [ss.sampleCovariance(x, y)]);
  const fit = ss.linearRegression(x.map((v, k) => [v, y[k]]));
  show(`regression${i}`, [fit.m, fit.b]);
  show(`add_to_mean${i}`, ss.addToMean(x[0], 7, y[0]));
});
show("erf", [-1.2, 0.3, 2.1].map((v) => ss.errorFunction(v)));
show("factorial", [5, 12].map((n) => ss.factorial(n)));
