const CAST = [[0, 13.8, 24.1], [15, 11.2, 30.6], [40, 8.1, 33.4],
  [90, 6.7, 34.5], [180, 6.9, 34.9], [320, 7.2, 35.1]];

function soundSpeed(depth, t, salinity) {
  const s = salinity - 35;
  let c = 1448.96 + 4.591 * t;
  c += -5.034e-2 * t ** 2 + 2.374e-4 * t ** 3;
  c += 1.34 * s - 1.025e-2 * t * s;
  c += 1.63e-2 * depth + 1.675e-7 * depth ** 2;
  return c;
}

function echoTime(speeds) {
  let seconds = 0;
  for (let i = 1; i < CAST.length; i++) {
    const layer = CAST[i][0] - CAST[i - 1][0];
    seconds += (2 * layer) / (speeds[i] + speeds[i - 1]);
  }
  return 2 * seconds;
}

const speeds = CAST.map((sample) => soundSpeed(...sample));
CAST.forEach(([depth], i) => console.log(`speed at ${depth} m:`, speeds[i]));
console.log("channel depth:", CAST[speeds.indexOf(Math.min(...speeds))][0]);
console.log("echo seconds:", echoTime(speeds));
