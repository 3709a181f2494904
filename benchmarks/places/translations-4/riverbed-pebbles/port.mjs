const COUNTS = {
  riffle: [45.2, 112.5, 64.1, 8.3, 90.7, 33.9, 150.4, 71.6, 22.8, 58.3, 27.1],
  glide: [18.4, 25.1, 31.7, 12.2, 44.9, 21.3, 16.8, 38.5, 29.6, 14.3],
};
const SHIELDS = 0.047;

function percentile(sizes, q) {
  const ordered = [...sizes].sort();
  const pos = q * (ordered.length - 1);
  const low = Math.floor(pos);
  const high = Math.min(low + 1, ordered.length - 1);
  return ordered[low] + (pos - low) * (ordered[high] - ordered[low]);
}

function criticalStress(sizeMm) {
  return (SHIELDS * (2650 - 1000) * 9.81 * sizeMm) / 1000;
}

for (const [reach, sizes] of Object.entries(COUNTS)) {
  const [d16, d50, d84] = [0.16, 0.5, 0.84].map((q) => percentile(sizes, q));
  console.log(`${reach} d50:`, d50);
  console.log(`${reach} spread:`, Math.sqrt(d84 / d16));
  console.log(`${reach} stress:`, criticalStress(d50));
  console.log(`${reach} cobbles:`, sizes.filter((s) => s >= 64).length);
}
