function makeSignal(n) {
  return Array.from({ length: n }, (_, i) => Math.sin(i * 0.45) + 0.35 * Math.sin(i * 2.6) + 0.01 * i);
}

function smooth(signal, radius) {
  return signal.map((_, i) => {
    const window = signal.slice(Math.max(0, i - radius), i + radius);
    return window.reduce((a, b) => a + b, 0) / window.length;
  });
}

function findPeaks(signal, floor) {
  const peaks = [];
  for (let i = 1; i < signal.length - 1; i++) {
    if (signal[i] > floor && signal[i - 1] < signal[i] && signal[i] >= signal[i + 1]) {
      peaks.push(i);
    }
  }
  return peaks;
}

const raw = makeSignal(60);
const clean = smooth(raw, 2);
const peaks = findPeaks(clean, 0.5);
const noise = Math.sqrt(raw.reduce((acc, v, i) => acc + (v - clean[i]) ** 2, 0) / raw.length);
console.log("raw peaks:", findPeaks(raw, 0.5).length);
console.log("clean peaks:", peaks.join(" "));
console.log(`tallest: ${Math.max(...clean).toFixed(4)}`);
console.log(`noise: ${noise.toFixed(4)}`);
