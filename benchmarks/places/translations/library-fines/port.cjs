'use strict';

const LOANS = [
  ['nora', 3, 15], ['omar', 1, 20], ['nora', 10, 33],
  ['pia', 2, 41], ['omar', 20, 30], ['quinn', 5, 70],
];
const LOAN_DAYS = 14;
const CAP = 1200;

function fine(late) {
  if (late <= 0) return 0;
  let cents;
  if (late <= 7) {
    cents = late * 10;
  } else if (7 < late <= 21) {
    cents = 70 + (late - 7) * 20;
  } else {
    cents = 350 + (late - 21) * 50;
  }
  return Math.min(cents, CAP);
}

const owed = new Map();
for (const [member, taken, returned] of LOANS) {
  owed.set(member, (owed.get(member) ?? 0) + fine(returned - taken - LOAN_DAYS));
}
for (const [member, cents] of owed) {
  console.log(`${member} owes ${cents}`);
}
console.log(`total ${[...owed.values()].reduce((a, b) => a + b, 0)}`);
