export function medianLatency(samples: number[]): number | null {
  const ordered = samples.filter((s) => s >= 0).sort();
  if (ordered.length === 0) return null;
  const mid = Math.floor(ordered.length / 2);
  if (ordered.length % 2) return ordered[mid];
  return (ordered[mid - 1] + ordered[mid]) / 2;
}
