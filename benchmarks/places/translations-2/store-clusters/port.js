const POINTS = [
  [1.0, 1.2], [5.5, 8.1], [9.2, 2.3], [1.6, 0.7], [2.4, 2.1], [4.8, 7.0],
  [6.3, 6.6], [8.1, 1.1], [7.7, 3.4], [0.5, 2.9], [5.1, 9.4], [9.9, 0.6],
];

const squaredGap = (a, b) => a.reduce((acc, v, d) => acc + (v - b[d]) ** 2, 0);

function assign(points, centres) {
  return points.map((p) => {
    const gaps = centres.map((c) => squaredGap(p, c));
    return gaps.indexOf(Math.min(...gaps));
  });
}

function kmeans(points, k, rounds) {
  const centres = points.slice(0, k);
  let labels = [];
  for (let round = 0; round < rounds; round++) {
    labels = assign(points, centres);
    for (let c = 0; c < k; c++) {
      const members = points.filter((_, i) => labels[i] === c);
      for (let d = 0; d < centres[c].length; d++) {
        centres[c][d] = members.reduce((acc, p) => acc + p[d], 0) / members.length;
      }
    }
  }
  return { centres, labels };
}

const { centres, labels } = kmeans(POINTS, 3, 4);
centres.forEach(([x, y], c) => {
  const size = labels.filter((l) => l === c).length;
  console.log(`cluster ${c}: size ${size} centre ${x.toFixed(3)} ${y.toFixed(3)}`);
});
const inertia = POINTS.reduce((acc, p, i) => acc + squaredGap(p, centres[labels[i]]), 0);
console.log(`inertia: ${inertia.toFixed(3)}`);
