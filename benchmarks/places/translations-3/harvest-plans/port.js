const BASE = {
  hectares: 40,
  crop: { tonnes: 7.2, price: 205.0 },
  costs: { seed: 95.0, fertiliser: 310.0, fuel: 140.0 },
};
const SCENARIOS = {
  drought: [["crop", "tonnes", 0.7], ["crop", "price", 1.15]],
  "energy spike": [["costs", "fuel", 1.6], ["costs", "fertiliser", 1.4]],
  glut: [["crop", "price", 0.8]],
};

function profit(plan) {
  const income = plan.crop.tonnes * plan.crop.price;
  return plan.hectares * (income - Object.values(plan.costs).reduce((a, b) => a + b, 0));
}

function adjusted(plan, changes) {
  const result = { ...plan };
  for (const [section, field, factor] of changes) {
    result[section][field] *= factor;
  }
  return result;
}

const baseline = profit(BASE);
console.log(`baseline: ${baseline.toFixed(2)}`);
for (const [name, changes] of Object.entries(SCENARIOS)) {
  const value = profit(adjusted(BASE, changes));
  console.log(`${name}: ${value.toFixed(2)} change ${(100 * (value / baseline - 1)).toFixed(1)}%`);
}
