'use strict';

const HEIGHT = 4;

function area(level) {
  const radius = 1.2 + 0.35 * Math.sin((Math.PI * level) / HEIGHT);
  return Math.PI * radius * radius;
}

function simpson(f, low, high, steps) {
  const width = (high - low) / steps;
  let total = f(low) + f(high);
  for (let i = 1; i <= steps; i++) {
    const weight = i % 2 ? 4 : 2;
    total += weight * f(low + i * width);
  }
  return (total * width) / 3;
}

const full = simpson(area, 0, HEIGHT, 16);
console.log(`capacity ${full.toFixed(4)}`);
for (const level of [0.5, 1.3, 2.2, 3.6]) {
  const volume = simpson(area, 0, level, 8);
  const percent = ((100 * volume) / full).toFixed(2);
  console.log(`level ${level.toFixed(1)} volume ${volume.toFixed(4)} percent ${percent}`);
}
