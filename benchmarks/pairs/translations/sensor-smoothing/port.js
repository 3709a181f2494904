// Smoothed readings of three humidity sensors and their weighted blend.

const CHANNELS = [
  [41.27, 42.83, 41.95, 43.61, 44.12, 43.38, 45.07],
  [40.64, 41.18, 42.77, 42.35, 43.91, 44.46, 44.03],
  [42.11, 41.73, 43.29, 43.84, 43.17, 44.95, 45.52],
];
const WEIGHTS = [0.5, 0.3, 0.2];

function smooth(readings, alpha = 0.3) {
  let level = readings[0];
  for (const value of readings.slice(1)) {
    level += alpha * (value - level);
  }
  return level;
}

const levels = CHANNELS.map(smooth);
let blend = 0.0;
for (let i = 0; i < levels.length; i++) {
  blend += WEIGHTS[i] * levels[i];
  console.log(`sensor ${i + 1} level ${levels[i]}`);
}
let spread = 0.0;
for (let i = 0; i < levels.length; i++) {
  spread += WEIGHTS[i] * (levels[i] - blend) ** 2;
}
console.log(`blend ${blend}`);
console.log(`spread ${Math.sqrt(spread)}`);
