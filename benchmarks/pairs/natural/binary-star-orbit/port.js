// Fit a single-lined binary's velocity curve over a grid of period and eccentricity.
const { readFileSync } = require("node:fs");

const PERIASTRON_DAY = 3.1;
const GM_SUN = 1.32712440018e11;
const AU = 1.495978707e8;
const { sin, cos, sqrt, atan2, PI } = Math;

const observations = readFileSync(`${__dirname}/velocities.csv`, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [day, velocity, error] = line.split(",").map(Number);
    return { day, velocity, error };
  });

const dot = (a, b) => a.reduce((sum, v, i) => sum + v * b[i], 0);
const linspace = (from, to, length) =>
  Array.from({ length }, (_, i) => from + ((to - from) * i) / (length - 1));

function trueAnomaly(t, period, ecc) {
  const cycles = (t - PERIASTRON_DAY) / period;
  const mean = 2 * PI * (cycles - Math.floor(cycles));
  let anomaly = mean + ecc * sin(mean);
  for (let i = 0; i < 6; i++) {
    anomaly -= (anomaly - ecc * sin(anomaly) - mean) / (1 - ecc * cos(anomaly));
  }
  return 2 * atan2(sqrt(1 + ecc) * sin(anomaly / 2), sqrt(1 - ecc) * cos(anomaly / 2));
}

function basis(t, period, ecc) {
  const nu = trueAnomaly(t, period, ecc);
  return [cos(nu) + ecc, -sin(nu), 1];
}

// Normal equations are positive definite, so elimination needs no pivoting.
function solve(matrix, rhs) {
  const n = rhs.length;
  const rows = matrix.map((row, i) => [...row, rhs[i]]);
  for (let k = 0; k < n; k++) {
    for (let i = 0; i < n; i++) {
      if (i === k) continue;
      const factor = rows[i][k] / rows[k][k];
      rows[i] = rows[i].map((v, j) => v - factor * rows[k][j]);
    }
  }
  return rows.map((row, i) => row[n] / row[i]);
}

function fit(period, ecc) {
  const design = observations.map(({ day, error }) => basis(day, period, ecc).map((v) => v / error));
  const target = observations.map(({ velocity, error }) => velocity / error);
  const columns = [0, 1, 2].map((j) => design.map((row) => row[j]));
  const coef = solve(
    columns.map((a) => columns.map((b) => dot(a, b))),
    columns.map((a) => dot(a, target)),
  );
  const residuals = design.map((row, i) => target[i] - dot(row, coef));
  return { chi2: dot(residuals, residuals), period, ecc, coef };
}

const { chi2, period, ecc, coef } = linspace(11.3, 11.44, 15)
  .flatMap((p) => linspace(0.2, 0.4, 11).map((e) => fit(p, e)))
  .reduce((best, trial) => (trial.chi2 < best.chi2 ? trial : best));
const [kCos, kSin, systemic] = coef;
const amplitude = Math.hypot(kCos, kSin);
const seconds = period * 86400;
const projectedAxis = (amplitude * seconds * sqrt(1 - ecc ** 2)) / (2 * PI);

const results = {
  period_days: period,
  eccentricity: ecc,
  amplitude_kms: amplitude,
  omega_deg: (atan2(kSin, kCos) * 180) / PI,
  systemic_kms: systemic,
  reduced_chi2: chi2 / (observations.length - 5),
  a_sin_i_au: projectedAxis / AU,
  mass_function: (seconds * amplitude ** 3 * (1 - ecc ** 2) ** 1.5) / (2 * PI * GM_SUN),
};
for (let night = 100; night < 112; night += 2) {
  results[`predicted_day${night}`] = dot(basis(night, period, ecc), coef);
}
for (const [label, value] of Object.entries(results)) console.log(label, value);
