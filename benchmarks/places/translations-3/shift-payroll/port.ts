type Shift = [role: string, day: string, hours: number];

const SHIFTS: Shift[] = [
  ["porter", "2024-05-06", 8], ["porter", "2024-05-10", 10], ["porter", "2024-05-11", 6],
  ["cook", "2024-05-07", 9], ["cook", "2024-05-12", 7], ["cook", "2024-05-08", 8],
  ["guard", "2024-05-09", 12], ["guard", "2024-05-11", 12],
];
const RATES: Record<string, number> = { porter: 14.2, cook: 17.8, guard: 15.6 };

function isWeekend(day: string): boolean {
  return new Date(day).getUTCDay() >= 5;
}

function shiftPay(role: string, day: string, hours: number): number {
  const paidHours = Math.min(hours, 8) + 1.5 * Math.max(hours - 8, 0);
  const premium = isWeekend(day) ? 1.3 : 1.0;
  return RATES[role] * paidHours * premium;
}

const pay: Record<string, number> = Object.fromEntries(Object.keys(RATES).map((role) => [role, 0]));
for (const [role, day, hours] of SHIFTS) {
  pay[role] += shiftPay(role, day, hours);
}
for (const [role, amount] of Object.entries(pay)) {
  console.log(`${role}: ${amount.toFixed(2)}`);
}
console.log("hours worked:", SHIFTS.reduce((acc, [, , hours]) => acc + hours, 0));
console.log(`payroll: ${Object.values(pay).reduce((a, b) => a + b, 0).toFixed(2)}`);
