const SAMPLES = {
  search: [120, 340, 215, 180, 410, 199, 260, 305],
  login: [85, 102, 97, 240, 76, 133, 91, 1180, 110],
  upload: [950, 1200, 870, 2300, 1010, 640, 1500],
};

function quantile(ordered, q) {
  const pos = (ordered.length - 1) * q;
  const low = Math.trunc(pos);
  const high = Math.min(low + 1, ordered.length - 1);
  return ordered[low] + (ordered[high] - ordered[low]) * (pos - low);
}

function summarise(values) {
  const ordered = [...values].sort();
  const [q1, q2, q3] = [0.25, 0.5, 0.75].map((q) => quantile(ordered, q));
  const fence = q3 + 1.5 * (q3 - q1);
  return {
    mean: values.reduce((a, b) => a + b, 0) / values.length,
    median: q2,
    iqr: q3 - q1,
    slow: values.filter((v) => v > fence).length,
  };
}

for (const [endpoint, values] of Object.entries(SAMPLES)) {
  const s = summarise(values);
  console.log(`${endpoint} mean: ${s.mean.toFixed(3)}`);
  console.log(`${endpoint} median: ${s.median.toFixed(2)}`);
  console.log(`${endpoint} iqr: ${s.iqr.toFixed(2)}`);
  console.log(`${endpoint} slow: ${s.slow}`);
}
