const fs = require("node:fs");

const HORIZON = 26;
const MARGIN = 0.31;
const WEEKLY_DISCOUNT = 1.1 ** (-1 / 52);

const sum = (xs) => xs.reduce((a, b) => a + b, 0);

function median(xs) {
  const sorted = [...xs].sort((a, b) => a - b);
  const mid = Math.floor(sorted.length / 2);
  return sorted.length % 2 ? sorted[mid] : (sorted[mid - 1] + sorted[mid]) / 2;
}

function kaplanMeier(group) {
  const curve = [];
  let survival = 1;
  let greenwood = 0;
  for (let week = 0; week <= HORIZON; week++) {
    const atRisk = group.filter((s) => s.weeks >= week).length;
    const events = group.filter((s) => s.weeks === week && s.cancelled).length;
    if (events > 0) {
      survival *= 1 - events / atRisk;
      greenwood += events / (atRisk * (atRisk - events));
    }
    curve.push(survival);
  }
  return { curve, se: survival * Math.sqrt(greenwood) };
}

const [, ...lines] = fs.readFileSync("subscribers.csv", "utf8").trim().split("\n");
const subscribers = lines.map((line) => {
  const [channel, weeks, cancelled, price] = line.split(",");
  return { channel, weeks: Number(weeks), cancelled: cancelled === "1", price: Number(price) };
});

for (const channel of [...new Set(subscribers.map((s) => s.channel))].sort()) {
  const group = subscribers.filter((s) => s.channel === channel);
  const { curve, se } = kaplanMeier(group);
  const active = curve.slice(0, HORIZON);
  const prices = group.map((s) => s.price);
  const boxPrice = sum(prices) / prices.length;
  const value = MARGIN * boxPrice * sum(active.map((share, w) => share * WEEKLY_DISCOUNT ** w));

  for (const week of [4, 13, HORIZON]) console.log(`${channel}_retained_w${week} ${curve[week]}`);
  console.log(`${channel}_retained_se ${se}`);
  console.log(`${channel}_mean_weeks ${sum(active)}`);
  console.log(`${channel}_median_price ${median(prices)}`);
  console.log(`${channel}_value ${value}`);
}

const cancellations = subscribers.filter((s) => s.cancelled).length;
console.log(`weekly_churn ${cancellations / sum(subscribers.map((s) => s.weeks))}`);
