const earcut = require("earcut");

function show(label, value) {
  if (Array.isArray(value)) value.forEach((v, i) => show(`${label}.${i}`, v));
  else console.log(label, String(value));
}

const shapes = [
    [[[0, 0], [7.5, 1], [4, 3.25], [8, 7], [3, 5.5], [-1, 8], [1.5, 4]]],
    [[[0, 0], [20, 1], [21, 15], [-1, 14]], [[3, 3], [7, 4], [5, 9]], [[12, 5], [17, 6], [16, 11], [11, 10]]],
    [[[0, 0], [6, 5], [6.5, 0.5], [3, -2], [1, 6], [-2, 3]]],
];
shapes.forEach((rings, i) => {
  const f = earcut.flatten(rings);
  const t = earcut(f.vertices, f.holes, f.dimensions);
  show(`triangles${i}`, t);
  show(`deviation_without_first${i}`, earcut.deviation(f.vertices, f.holes, 2, t.slice(3)));
});
const gear = [];
for (let k = 0; k < 45; k++) gear.push(2 * k, (k * k) % 11);
for (let k = 44; k >= 0; k--) gear.push(2 * k + 0.5, 14 + ((k * k) % 7));
const t = earcut(gear, [], 2);
show("large", [t.length, t.reduce((s, v, k) => s + (k + 1) * v, 0), ...t.slice(0, 12), ...t.slice(-12)]);
