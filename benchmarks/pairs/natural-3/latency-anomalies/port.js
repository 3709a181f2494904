"use strict";

const fs = require("node:fs");

const WINDOW = 20;
const SPAN = 12;
const SLACK = 0.5;

const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function covariance(xs, ys) {
  const meanX = mean(xs);
  const meanY = mean(ys);
  return sum(xs.map((x, i) => (x - meanX) * (ys[i] - meanY))) / (xs.length - 1);
}

const std = (values) => Math.sqrt(covariance(values, values));

function quantile(values, q) {
  const sorted = [...values].sort((a, b) => a - b);
  const position = q * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

const rows = fs
  .readFileSync("latency.csv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number));
const requests = rows.map((row) => row[0]);
const latency = rows.map((row) => row[1]);
const logs = latency.map(Math.log);

const median = quantile(latency, 0.5);
const mad = 1.4826 * quantile(latency.map((ms) => Math.abs(ms - median)), 0.5);
const robust = latency.map((ms) => (ms - median) / mad);

const alerts = [];
for (let minute = WINDOW; minute < logs.length; minute++) {
  const history = logs.slice(minute - WINDOW, minute);
  alerts.push({ minute, z: (logs[minute] - mean(history)) / std(history) });
}
alerts.sort((first, second) => second.z - first.z);

const alpha = 2 / (SPAN + 1);
let level = latency[0];
const smoothed = latency.map((ms) => (level += alpha * (ms - level)));

let cusum = 0;
let peak = 0;
for (const score of robust) {
  cusum = Math.max(0, cusum + clamp(score, -3, 3) - SLACK);
  peak = Math.max(peak, cusum);
}

const report = {
  median,
  mad,
  p95: quantile(latency, 0.95),
  weighted_mean: sum(latency.map((ms, i) => ms * requests[i])) / sum(requests),
  load_correlation: covariance(logs, requests) / (std(logs) * std(requests)),
  outliers: robust.filter((score) => Math.abs(score) > 3.5).length,
  smoothed_last: smoothed.at(-1),
  smoothed_max: Math.max(...smoothed),
  cusum_peak: peak,
};
for (const [label, value] of Object.entries(report)) {
  console.log(`${label} ${value}`);
}
alerts.slice(0, 4).forEach(({ minute, z }, i) => {
  console.log(`alert_${i + 1}_minute ${minute}`);
  console.log(`alert_${i + 1}_z ${z}`);
});
