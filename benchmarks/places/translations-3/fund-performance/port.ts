const RETURNS: number[][] = [
  [0.021, 0.004], [0.013, 0.006], [-0.034, 0.002], [-0.027, -0.005],
  [-0.012, 0.003], [0.041, 0.001], [0.018, -0.002], [-0.009, 0.007],
  [0.029, 0.004], [0.011, 0.003],
];
const WEIGHTS: number[] = [0.7, 0.3];

const sum = (xs: number[]): number => xs.reduce((a, b) => a + b, 0);

function cumprod(xs: number[]): number[] {
  let product = 1;
  return xs.map((x) => (product *= x));
}

function drawdowns(wealth: number[]): number[] {
  const peaks = [wealth[0]];
  for (let i = 1; i < wealth.length; i++) {
    peaks.push(Math.max(wealth[i - 1], wealth[i]));
  }
  return wealth.map((w, i) => 1 - w / peaks[i]);
}

const monthly = RETURNS.map((row) => sum(row.map((r, j) => r * WEIGHTS[j])));
const wealth = cumprod(monthly.map((r) => 1 + r)).map((g) => 1000 * g);
const falls = drawdowns(wealth);
const average = sum(monthly) / monthly.length;
const variance = sum(monthly.map((r) => (r - average) ** 2)) / (monthly.length - 1);
const volatility = Math.sqrt(variance) * Math.sqrt(12);
console.log(`final value: ${wealth[wealth.length - 1].toFixed(2)}`);
console.log(`volatility: ${volatility.toFixed(4)}`);
console.log(`sharpe: ${((average * 12) / volatility).toFixed(4)}`);
console.log(`max drawdown: ${Math.max(...falls).toFixed(4)}`);
console.log("months under water:", falls.filter((f) => f > 0).length);
