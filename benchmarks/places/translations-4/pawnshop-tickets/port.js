const TICKETS = [
  ["accordion", 185, "2023-01-20", "2023-03-06"],
  ["sextant", 342, "2023-04-11", "2023-05-09"],
  ["signet", 97, "2023-07-03", "2023-08-19"],
];
const DAILY_RATE = 0.0021;
const GRACE_DAYS = 28;
const MS_PER_DAY = 86400000;

function parse(text) {
  const [year, month, day] = text.split("-").map(Number);
  return Date.UTC(year, month, day);
}

function redemption(loan, days) {
  let owed = loan * (1 + DAILY_RATE) ** days;
  if (days > GRACE_DAYS) owed += 0.15 * (days - GRACE_DAYS);
  return owed;
}

let profit = 0;
for (const [item, loan, pledged, redeemed] of TICKETS) {
  const days = (parse(redeemed) - parse(pledged)) / MS_PER_DAY;
  const owed = redemption(loan, days);
  profit += owed - loan;
  console.log(`${item} days:`, days);
  console.log(`${item} owed:`, owed);
}
console.log("profit:", profit);
