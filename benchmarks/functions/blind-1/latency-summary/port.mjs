export function latencySummary(samplesMs) {
  if (samplesMs.length === 0) throw new Error("no samples");
  const ordered = [...samplesMs].sort();
  const percentile = (p) => ordered[Math.ceil((p * ordered.length) / 100) - 1];
  return { p50: percentile(50), p90: percentile(90), max: ordered.at(-1) };
}
