const RATE = 64;
const SIZE = 32;

const sum = (xs) => xs.reduce((a, b) => a + b, 0);

function synthesise() {
  const t = Array.from({ length: SIZE }, (_, i) => i / RATE);
  return t.map((s) => 1.5 * Math.sin(2 * Math.PI * 9 * s) + 0.6 * Math.cos(2 * Math.PI * 22 * s));
}

function hanning(n) {
  return Array.from({ length: n }, (_, i) => 0.5 - 0.5 * Math.cos((2 * Math.PI * i) / n));
}

function spectrum(signal) {
  const n = signal.length;
  const window = hanning(n);
  const out = [];
  for (let k = 0; k <= n / 2; k++) {
    let re = 0;
    let im = 0;
    for (let i = 0; i < n; i++) {
      const angle = (-2 * Math.PI * k * i) / n;
      re += signal[i] * window[i] * Math.cos(angle);
      im += signal[i] * window[i] * Math.sin(angle);
    }
    out.push(Math.hypot(re, im));
  }
  return out;
}

const signal = synthesise();
const magnitude = spectrum(signal);
const freqs = magnitude.map((_, k) => (k * RATE) / SIZE);
const centroid = sum(freqs.map((f, k) => f * magnitude[k])) / sum(magnitude);
const highBand = magnitude.filter((_, k) => freqs[k] >= 16);
console.log(`rms: ${Math.sqrt(sum(signal.map((v) => v ** 2)) / SIZE).toFixed(4)}`);
console.log(`bins: ${magnitude.length}`);
console.log(`peak magnitude: ${Math.max(...magnitude).toFixed(4)}`);
console.log(`centroid: ${centroid.toFixed(4)}`);
console.log(`high band energy: ${sum(highBand.map((m) => m ** 2)).toFixed(4)}`);
