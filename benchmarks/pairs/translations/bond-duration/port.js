const BONDS = [
  ["short", 0.025, 2, 0.031],
  ["medium", 0.04, 7, 0.0365],
  ["long", 0.0525, 20, 0.0442],
];
const FACE = 1000.0;
const SHIFT = 0.005;

function analyse(coupon, years, rate) {
  const growth = 1 + rate / 2;
  let price = 0.0;
  let timed = 0.0;
  let curved = 0.0;
  for (let k = 1; k <= years * 2; k++) {
    let cash = FACE * coupon / 2;
    if (k === years * 2) {
      cash += FACE;
    }
    const present = cash / Math.pow(growth, k);
    price += present;
    timed += present * k / 2;
    curved += present * k * (k + 1) / 4;
  }
  const duration = timed / price / growth;
  const convexity = curved / price * Math.pow(growth, 2);
  return [price, duration, convexity];
}

for (const [name, coupon, years, rate] of BONDS) {
  const [price, duration, convexity] = analyse(coupon, years, rate);
  const shocked = price * (1 - duration * SHIFT + 0.5 * convexity * Math.pow(SHIFT, 2));
  console.log(`${name} price ${price} duration ${duration}`);
  console.log(`${name} convexity ${convexity} shocked ${shocked}`);
}
