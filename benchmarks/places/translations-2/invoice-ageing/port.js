const TODAY = "2023-04-10";
const INVOICES = [
  ["2023-01-09", 1200.0], ["2023-02-08", 860.5], ["2023-03-11", 430.0],
  ["2023-02-27", 2210.0], ["2023-04-02", 99.9], ["2022-12-15", 540.0],
];
const DAILY_RATE = 0.0004;
const MS_PER_DAY = 86_400_000;

function parseDate(text) {
  const [year, month, day] = text.split("-").map(Number);
  return new Date(Date.UTC(year, month, day));
}

function ageInDays(text) {
  return Math.round((parseDate(TODAY) - parseDate(text)) / MS_PER_DAY);
}

let overdue = 0;
let penalty = 0;
INVOICES.forEach(([issued, amount], i) => {
  const age = ageInDays(issued);
  if (age > 30) {
    overdue += amount;
    penalty += amount * DAILY_RATE * (age - 30);
  }
  console.log(`invoice ${i + 1}: ${age} days`);
});
console.log(`overdue: ${overdue.toFixed(2)}`);
console.log(`penalty: ${penalty.toFixed(2)}`);
