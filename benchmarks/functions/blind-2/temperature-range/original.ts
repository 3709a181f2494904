export function temperatureRange(readings: number[]) {
  if (readings.length === 0) throw new Error("no readings");
  let low = Infinity;
  let high = -Infinity;
  for (const r of readings) {
    low = Math.min(low, r);
    high = Math.max(high, r);
  }
  return { low, high, swing: high - low };
}
