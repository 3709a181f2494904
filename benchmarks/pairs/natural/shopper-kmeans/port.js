// Segment shoppers by recency, order count and basket size with k-means.
const fs = require("node:fs");
const path = require("node:path");

const K = 4;

const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const mean = (xs) => sum(xs) / xs.length;
const columns = (rows) => rows[0].map((_, c) => rows.map((row) => row[c]));
const distance = (a, b) => Math.hypot(...a.map((v, i) => v - b[i]));
const members = (items, labels, j) => items.filter((_, i) => labels[i] === j);

function std(xs) {
  const m = mean(xs);
  return Math.sqrt(mean(xs.map((x) => (x - m) ** 2)));
}

function farthestFirst(points, k) {
  const centres = [points[0]];
  while (centres.length < k) {
    const nearest = points.map((p) => Math.min(...centres.map((c) => distance(p, c))));
    centres.push(points[nearest.indexOf(Math.max(...nearest))]);
  }
  return centres;
}

function kmeans(points, k) {
  let centres = farthestFirst(points, k);
  let labels;
  for (let iter = 0; iter < 100; iter++) {
    labels = points.map((p) => {
      const ds = centres.map((c) => distance(p, c));
      return ds.indexOf(Math.min(...ds));
    });
    const updated = centres.map((_, j) => columns(members(points, labels, j)).map(mean));
    const settled = updated.every((c, j) => c.every((v, d) => Math.abs(v - centres[j][d]) < 1e-8));
    centres = updated;
    if (settled) break;
  }
  return { centres, labels };
}

function silhouette(points, labels) {
  const scores = points.map((p, i) => {
    const row = points.map((q) => distance(p, q));
    const groups = Array.from({ length: K }, (_, j) => members(row, labels, j));
    const [own] = groups.splice(labels[i], 1);
    const inside = sum(own) / (own.length - 1);
    const outside = Math.min(...groups.map(mean));
    return (outside - inside) / Math.max(inside, outside);
  });
  return mean(scores);
}

const raw = fs
  .readFileSync(path.join(__dirname, "shoppers.csv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number));
const logged = raw.map((row) => row.map(Math.log1p));
const mu = columns(logged).map(mean);
const sigma = columns(logged).map(std);
const scaled = logged.map((row) => row.map((v, d) => (v - mu[d]) / sigma[d]));

const { centres, labels } = kmeans(scaled, K);
const revenue = raw.map(([, orders, basket]) => orders * basket);
centres.forEach((centre, j) => {
  const spend = members(revenue, labels, j);
  console.log(`segment${j}_size ${spend.length}`);
  ["recency", "orders", "basket"].forEach((name, d) => {
    console.log(`segment${j}_${name} ${Math.expm1(centre[d] * sigma[d] + mu[d])}`);
  });
  console.log(`segment${j}_revenue_share ${sum(spend) / sum(revenue)}`);
});
console.log(`inertia ${sum(scaled.map((p, i) => distance(p, centres[labels[i]]) ** 2))}`);
console.log(`silhouette ${silhouette(scaled, labels)}`);
