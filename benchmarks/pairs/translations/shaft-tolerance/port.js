// Process capability of two lathes turning the same shaft.

const LOWER = 11.85, UPPER = 12.15;
const SAMPLES = {
  north: [12.013, 11.978, 12.041, 11.996, 12.027, 11.962, 12.008],
  south: [12.052, 12.081, 12.019, 12.067, 12.094, 12.036, 12.048],
};

function describe(sample) {
  const centre = sample.reduce((acc, d) => acc + d, 0) / sample.length;
  const squares = sample.reduce((acc, d) => acc + (d - centre) ** 2);
  return [centre, Math.sqrt(squares / (sample.length - 1))];
}

for (const [lathe, sample] of Object.entries(SAMPLES)) {
  const [centre, sigma] = describe(sample);
  const cp = (UPPER - LOWER) / (6 * sigma);
  const cpk = Math.min(UPPER - centre, centre - LOWER) / (3 * sigma);
  console.log(`${lathe} mean ${centre.toFixed(4)} sigma ${sigma.toFixed(4)}`);
  console.log(`${lathe} cp ${cp.toFixed(3)} cpk ${cpk.toFixed(3)}`);
}
