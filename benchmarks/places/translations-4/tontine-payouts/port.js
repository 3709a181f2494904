const SURVIVORS = [40, 37, 31, 22, 14, 6, 3];
const RETURNS = [0.041, 0.037, 0.052, 0.029, 0.046, 0.033, 0.048];
const STAKE = 1250;
const CAP = 243.75;

function run() {
  let fund = STAKE * SURVIVORS[0];
  const payouts = [];
  let capped = 0;
  SURVIVORS.forEach((alive, i) => {
    fund *= 1 + RETURNS[i];
    let payout = (fund * 0.055) / alive;
    if (payout > CAP) {
      const payout = CAP;
      capped += 1;
    }
    fund -= payout * alive;
    payouts.push(payout);
  });
  return { payouts, fund, capped };
}

const { payouts, fund, capped } = run();
payouts.forEach((payout, i) => console.log(`year ${i + 1}:`, payout));
console.log("capped years:", capped);
console.log("final share:", fund / SURVIVORS.at(-1));
