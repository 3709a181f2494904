function makeRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 1103515245 + 12345) % 2147483648;
    return state / 2147483648;
  };
}

function simulate(tellers, customers, seed) {
  const random = makeRandom(seed);
  const freeAt = new Array(tellers).fill(0);
  let clock = 0;
  const waits = [];
  for (let i = 0; i < customers; i++) {
    clock += 4 * random();
    const service = 1 + 5 * random();
    const teller = freeAt.indexOf(Math.min(...freeAt));
    const start = Math.max(clock, freeAt[teller]);
    waits.push(start - clock);
    freeAt[teller] = start + service;
  }
  return { waits, closing: Math.max(...freeAt) };
}

for (const tellers of [1, 2, 3]) {
  const { waits, closing } = simulate(tellers, 40, 2024);
  const meanWait = waits.reduce((a, b) => a + b, 0) / waits.length;
  console.log(`tellers ${tellers}: mean wait ${meanWait.toFixed(3)} closing ${closing.toFixed(2)}`);
}
