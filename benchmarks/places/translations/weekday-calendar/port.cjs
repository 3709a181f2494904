'use strict';

const NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DATES = [[2001, 1, 1], [1901, 9, 14], [1969, 7, 20], [2024, 2, 29], [2038, 3, 19]];

function isLeap(year) {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

function ordinal(year, month, day) {
  const past = year - 1;
  const centuries = past / 100;
  let days = past * 365 + Math.floor(past / 4) - centuries + Math.floor(centuries / 4);
  days += LENGTHS.slice(0, month - 1).reduce((a, b) => a + b, 0);
  if (month > 2 && isLeap(year)) {
    days += 1;
  }
  return days + day;
}

for (const [year, month, day] of DATES) {
  const weekday = NAMES[(ordinal(year, month, day) - 1) % 7];
  console.log(`date ${year}-${month}-${day} ${weekday}`);
}
const numbers = DATES.map((date) => ordinal(...date));
console.log(`span ${Math.max(...numbers) - Math.min(...numbers)}`);
