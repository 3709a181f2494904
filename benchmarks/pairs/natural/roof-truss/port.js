// Deflections, member forces and buckling check of a Fink roof truss under snow and wind.
const MODULUS = 11.0e9;
const WIDTH = 0.047;
const NODES = [[0, 0], [2.8, 0], [5.6, 0], [8.4, 0], [2.1, 1.2], [4.2, 2.4], [6.3, 1.2]];
const CHORDS = [[0, 1], [1, 2], [2, 3], [0, 4], [4, 5], [5, 6], [6, 3]];
const WEBS = [[1, 4], [1, 5], [2, 5], [2, 6]];
const LOADS = new Map([
  [1, [0, -650]],
  [2, [0, -650]],
  [4, [820, -3900]],
  [5, [410, -3300]],
  [6, [0, -2700]],
]);
const FIXED = [0, 1, 7];

const zeros = (n) => new Array(n).fill(0);
const dot = (a, b) => a.reduce((s, v, i) => s + v * b[i], 0);
const pick = (values, indices) => indices.map((i) => values[i]);

class Member {
  constructor([i, j], depth) {
    const dx = NODES[j][0] - NODES[i][0];
    const dy = NODES[j][1] - NODES[i][1];
    this.name = `${i}_${j}`;
    this.depth = depth;
    this.length = Math.hypot(dx, dy);
    this.direction = [-dx, -dy, dx, dy].map((v) => v / this.length);
    this.dofs = [2 * i, 2 * i + 1, 2 * j, 2 * j + 1];
    this.axial = (MODULUS * WIDTH * depth) / this.length;
  }

  tension(u) {
    return this.axial * dot(this.direction, pick(u, this.dofs));
  }

  get criticalLoad() {
    const inertia = (this.depth * WIDTH ** 3) / 12;
    return (Math.PI ** 2 * MODULUS * inertia) / this.length ** 2;
  }
}

function choleskySolve(a, b) {
  const n = b.length;
  const l = a.map(() => zeros(n));
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let s = a[i][j];
      for (let k = 0; k < j; k++) s -= l[i][k] * l[j][k];
      l[i][j] = i === j ? Math.sqrt(s) : s / l[j][j];
    }
  }
  const x = [...b];
  for (let i = 0; i < n; i++) {
    for (let k = 0; k < i; k++) x[i] -= l[i][k] * x[k];
    x[i] /= l[i][i];
  }
  for (let i = n - 1; i >= 0; i--) {
    for (let k = i + 1; k < n; k++) x[i] -= l[k][i] * x[k];
    x[i] /= l[i][i];
  }
  return x;
}

const members = [
  ...CHORDS.map((ends) => new Member(ends, 0.147)),
  ...WEBS.map((ends) => new Member(ends, 0.072)),
];
const size = 2 * NODES.length;
const stiffness = Array.from({ length: size }, () => zeros(size));
for (const { dofs, direction, axial } of members) {
  dofs.forEach((row, p) => {
    dofs.forEach((col, q) => {
      stiffness[row][col] += axial * direction[p] * direction[q];
    });
  });
}

const force = NODES.flatMap((_, node) => LOADS.get(node) ?? [0, 0]);
const free = [...force.keys()].filter((dof) => !FIXED.includes(dof));
const reduced = pick(stiffness, free).map((row) => pick(row, free));
const u = zeros(size);
choleskySolve(reduced, pick(force, free)).forEach((value, k) => {
  u[free[k]] = value;
});

for (const node of LOADS.keys()) console.log(`sag_mm_${node} ${-1000 * u[2 * node + 1]}`);
for (const dof of FIXED) console.log(`reaction_${dof} ${dot(stiffness[dof], u) - force[dof]}`);
for (const m of members) console.log(`force_${m.name} ${m.tension(u)}`);
const usage = members.map((m) => Math.max(-m.tension(u), 0) / m.criticalLoad);
console.log(`buckling_usage ${Math.max(...usage)}`);
console.log(`strain_energy ${0.5 * dot(force, u)}`);
