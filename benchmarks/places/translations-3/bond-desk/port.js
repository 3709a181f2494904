const BONDS = [["short", 0.03, 2, 0.041], ["medium", 0.045, 5, 0.043], ["long", 0.05, 10, 0.047]];
const FACE = 1000;

function cashFlows(coupon, years) {
  const flows = new Array(years).fill(FACE * coupon);
  flows[flows.length - 1] += FACE;
  return flows;
}

function presentValues(flows, rate) {
  return flows.map((flow, t) => [t, flow / (1 + rate) ** t]);
}

function analyse(coupon, years, rate) {
  const values = presentValues(cashFlows(coupon, years), rate);
  const price = values.reduce((acc, [, pv]) => acc + pv, 0);
  const duration = values.reduce((acc, [t, pv]) => acc + t * pv, 0) / price;
  return { price, duration };
}

let book = 0;
for (const [name, coupon, years, rate] of BONDS) {
  const { price, duration } = analyse(coupon, years, rate);
  book += price;
  console.log(`${name}: years ${years} price ${price.toFixed(2)} duration ${duration.toFixed(3)}`);
}
console.log(`book value: ${book.toFixed(2)}`);
