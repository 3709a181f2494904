// Start-up of a substrate-inhibited chemostat under a swinging feed, by RK4.
'use strict';

const MU_MAX = 0.52;
const K_S = 0.8;
const K_I = 22;
const YIELD = 0.46;
const HOURS = 48;
const STEPS = 480;

const sum = (values) => values.reduce((a, b) => a + b, 0);
const advance = (y, slope, h) => y.map((v, i) => v + h * slope[i]);

const chemostat = (dilution) => (t, [biomass, substrate, product]) => {
  const feed = 12 * (1 + 0.2 * Math.sin((2 * Math.PI * t) / 24));
  const growth = (MU_MAX * substrate) / (K_S + substrate + substrate ** 2 / K_I);
  return [
    (growth - dilution) * biomass,
    dilution * (feed - substrate) - (growth * biomass) / YIELD,
    (0.3 * growth + 0.015) * biomass - dilution * product,
  ];
};

function* rk4(f, initial, h, steps) {
  let y = initial;
  yield y;
  for (let n = 0; n < steps; n++) {
    const t = n * h;
    const k1 = f(t, y);
    const k2 = f(t + h / 2, advance(y, k1, h / 2));
    const k3 = f(t + h / 2, advance(y, k2, h / 2));
    const k4 = f(t + h, advance(y, k3, h));
    y = y.map((v, i) => v + (h / 6) * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]));
    yield y;
  }
}

const trapezoid = (values, h) => h * (sum(values) - (values[0] + values.at(-1)) / 2);

const h = HOURS / STEPS;
for (const [name, dilution] of Object.entries({ slow: 0.12, design: 0.26, fast: 0.39 })) {
  const path = [...rk4(chemostat(dilution), [0.4, 5, 0], h, STEPS)];
  const [biomass, substrate, product] = [0, 1, 2].map((i) => path.map((y) => y[i]));
  const secondDay = substrate.slice(STEPS / 2);
  const report = {
    biomass: biomass.at(-1),
    substrate: substrate.at(-1),
    product: product.at(-1),
    peak_biomass: Math.max(...biomass),
    harvest: dilution * trapezoid(product, h),
    day2_substrate: sum(secondDay) / secondDay.length,
  };
  for (const [key, value] of Object.entries(report)) console.log(`${name}_${key} ${value}`);
}
