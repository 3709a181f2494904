const POINTS = 15;
const DIFFUSIVITY = 0.8;
const DX = 0.1;
const DT = 0.004;

const mean = (u) => u.reduce((a, b) => a + b, 0) / u.length;

function initialProfile() {
  const u = new Float64Array(POINTS).fill(20);
  u.fill(180, 5, 8);
  u[POINTS - 1] = 60;
  return u;
}

function advance(u, steps) {
  const r = (DIFFUSIVITY * DT) / DX ** 2;
  for (let step = 0; step < steps; step++) {
    for (let i = 1; i < u.length - 1; i++) {
      u[i] += r * (u[i + 1] - 2 * u[i] + u[i - 1]);
    }
  }
}

const rod = initialProfile();
console.log(`initial mean: ${mean(rod).toFixed(3)}`);
for (let stage = 1; stage <= 3; stage++) {
  advance(rod, 10);
  const peak = Math.max(...rod);
  console.log(`stage ${stage}: peak ${peak.toFixed(3)} at ${rod.indexOf(peak)}, mean ${mean(rod).toFixed(3)}`);
}
console.log(`left flux: ${((DIFFUSIVITY * (rod[1] - rod[0])) / DX).toFixed(3)}`);
