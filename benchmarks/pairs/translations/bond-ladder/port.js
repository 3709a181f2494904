// Value and average maturity of a ladder of annual coupon bonds.

const BONDS = [
  [1, 0.021, 0.0312, 40],
  [2, 0.0275, 0.0334, 35],
  [3, 0.035, 0.0351, 30],
  [4, 0.0425, 0.0369, 25],
  [5, 0.04, 0.0384, 20],
  [6, 0.0475, 0.0396, 15],
];

function price(years, coupon, rate) {
  let value = 0.0;
  for (i = 1; i <= years; i++) {
    value += 100 * coupon / (1 + rate) ** i;
  }
  return value + 100 / (1 + rate) ** years;
}

let total = 0.0;
let weighted = 0.0;
let income = 0.0;
for (var i = 0; i < BONDS.length; i++) {
  const [years, coupon, rate, units] = BONDS[i];
  const holding = units * price(years, coupon, rate);
  total += holding;
  weighted += holding * years;
  income += units * 100 * coupon;
}
console.log(`market value ${total}`);
console.log(`average maturity ${weighted / total}`);
console.log(`running yield ${income / total}`);
