const FIELD = [[0, 0], [8, 1], [10, 6], [5, 9], [-1, 5]];
const WELLS = [[4, 2], [12, 9], [-4, -2], [9, 2], [2, 9], [5, 5]];

const dist = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function edges(polygon) {
  return polygon.map((p, i) => [p, polygon[(i + 1) % polygon.length]]);
}

function area(polygon) {
  return Math.abs(edges(polygon).reduce((acc, [a, b]) => acc + a[0] * b[1] - b[0] * a[1], 0)) / 2;
}

function distanceToEdge(p, a, b) {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const t = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy);
  if (0 <= t <= 1) {
    return dist(p, [a[0] + t * dx, a[1] + t * dy]);
  }
  return Math.min(dist(p, a), dist(p, b));
}

console.log(`area: ${area(FIELD).toFixed(1)}`);
console.log(`fence: ${edges(FIELD).reduce((acc, [a, b]) => acc + dist(a, b), 0).toFixed(3)}`);
WELLS.forEach((well, i) => {
  const gap = Math.min(...edges(FIELD).map(([a, b]) => distanceToEdge(well, a, b)));
  console.log(`well ${i + 1}: ${gap.toFixed(3)}`);
});
