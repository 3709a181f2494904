const PRICES = [
  41.2, 42.7, 43.9, 43.1, 44.8, 46.3, 45.2, 43.6,
  42.1, 41.7, 43.3, 45.9, 47.4, 46.8, 44.2, 43.5,
];
const FEE = 0.002;

function movingAverage(series, span) {
  return series.map((_, day) => {
    const window = series.slice(day - span + 1, day + 1);
    return window.reduce((a, b) => a + b, 0) / window.length;
  });
}

const fast = movingAverage(PRICES, 2);
const slow = movingAverage(PRICES, 5);
const account = { cash: 1000, shares: 0 };

for (const [day, price] of PRICES.entries()) {
  const signal = fast[day] - slow[day];
  if (signal > 0 && account.shares === 0) {
    account.shares = (account.cash * (1 - FEE)) / price;
    account.cash = 0;
    console.log(`buy day ${day} shares ${account.shares.toFixed(3)}`);
  } else if (signal < 0 && account.shares > 0) {
    account.cash = account.shares * price * (1 - FEE);
    account.shares = 0;
    console.log(`sell day ${day} cash ${account.cash.toFixed(2)}`);
  }
}
console.log(`final ${(account.cash + account.shares * PRICES.at(-1)).toFixed(2)}`);
