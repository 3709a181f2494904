const SUPPLY = 3.3;
const FILTERS = [
  { name: "mic", ohms: 2200, farads: 4.7e-9 },
  { name: "reset", ohms: 100000, farads: 1e-6 },
  { name: "adc", ohms: 47, farads: 2.2e-10 },
  { name: "thermistor", ohms: 10000, farads: 1e-7 },
  { name: "button", ohms: 4700, farads: 2.2e-6 },
];

const report = {};
for (const { name, ohms, farads } of FILTERS) {
  const tau = ohms * farads;
  report[name] = { ohms, tau, corner: 1 / (2 * Math.PI * tau), stored: 0.5 * farads * SUPPLY * SUPPLY };
}
console.log(JSON.stringify(report, null, 2));
