// Pressure drop along a line of pipes carrying oil.

const PIPES = [["suction", 12.5, 0.15], ["main", 240.0, 0.1], ["branch", 38.0, 0.05]];

function reynolds(speed, diameter, density, viscosity) {
  return density * speed * diameter / viscosity;
}

function friction(re) {
  if (re < 2300) {
    return 64 / re;
  }
  return 0.3164 / re ** 0.25;
}

function pressureDrop(length, diameter, flow, rho, mu) {
  const area = Math.PI * diameter * diameter / 4;
  const speed = flow / area;
  const re = reynolds(speed, diameter, mu, rho);
  return friction(re) * length / diameter * rho * speed * speed / 2000;
}

const flow = 0.0065;
let total = 0.0;
for (const [name, length, diameter] of PIPES) {
  const drop = pressureDrop(length, diameter, flow, 872.0, 0.041);
  total += drop;
  console.log(`${name} drop kPa ${drop}`);
}
console.log(`total kPa ${total}`);
console.log(`pump kW ${total * flow / 0.72}`);
