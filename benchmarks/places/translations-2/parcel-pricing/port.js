const ZONES = {
  local: { perKg: 0.8, handling: 0, minimum: 2.0 },
  national: { perKg: 1.6, minimum: 5.0 },
  overseas: { perKg: 4.2, handling: 7.5 },
};
const PARCELS = [
  ["national", 2.4, [30, 20, 10]], ["local", 6.0, [40, 30, 20]],
  ["overseas", 1.1, [35, 25, 20]], ["local", 0.5, [10, 10, 5]],
  ["national", 9.0, [60, 40, 30]],
];

function billableWeight(kg, [length, width, height]) {
  return Math.max(kg, (length * width * height) / 5000);
}

function quote(zone, kg, size) {
  const tariff = ZONES[zone];
  const handling = tariff.handling || 2.5;
  const minimum = tariff.minimum || 10.0;
  return Math.max(minimum, handling + tariff.perKg * billableWeight(kg, size));
}

const prices = PARCELS.map((parcel) => quote(...parcel));
prices.forEach((price, i) => console.log(`parcel ${i + 1}: ${price.toFixed(2)}`));
console.log(`invoice: ${prices.reduce((a, b) => a + b, 0).toFixed(2)}`);
