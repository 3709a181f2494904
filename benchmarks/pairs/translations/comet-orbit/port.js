// Leapfrog integration of a comet, in astronomical units and years.

const GM = 4 * Math.PI * Math.PI;

function acceleration(p) {
  const r = Math.sqrt(p[0] * p[0] + p[1] * p[1]);
  const scale = -GM / (r * r * r);
  return [scale * p[0], scale * p[1]];
}

const pos = [2.4, 0.3];
const vel = [-1.1, 2.7];
const dt = 0.02;
let closest = [0.0, 0.0];
let least = Infinity;
for (let step = 0; step < 60; step++) {
  let acc = acceleration(pos);
  for (let k = 0; k < 2; k++) {
    vel[k] += 0.5 * dt * acc[k];
    pos[k] += dt * vel[k];
  }
  acc = acceleration(pos);
  for (let k = 0; k < 2; k++) {
    vel[k] += 0.5 * dt * acc[k];
  }
  const distance = Math.sqrt(pos[0] * pos[0] + pos[1] * pos[1]);
  if (distance < least) {
    least = distance;
    closest = pos;
  }
}

const longitude = Math.atan2(closest[1], closest[0]) * 180 / Math.PI;
console.log(`final position ${pos[0]} ${pos[1]}`);
console.log(`final speed ${Math.sqrt(vel[0] * vel[0] + vel[1] * vel[1])}`);
console.log(`perihelion distance ${least}`);
console.log(`perihelion longitude ${longitude}`);
