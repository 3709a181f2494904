const PRINCIPAL = 84000;
const ANNUAL_RATE = 0.047;
const TERM = 120;

const rate = ANNUAL_RATE / 12;
const payment = (PRINCIPAL * rate) / (1 - (1 + rate) ** -TERM);

function interestCharges(bonus) {
  const charges = [];
  let balance = PRINCIPAL;
  for (let i = 0; balance > 0.005; i++) {
    const interest = balance * rate;
    charges.push(interest);
    balance += interest - payment;
    if (i % 12 === 0) {
      balance -= bonus;
    }
  }
  return charges;
}

console.log(`payment ${payment.toFixed(2)}`);
for (const bonus of [0, 1000, 2500, 6000]) {
  const charges = interestCharges(bonus);
  const interest = charges.reduce((sum, charge) => sum + charge, 0);
  console.log(`bonus ${bonus} months ${charges.length} interest ${interest.toFixed(2)}`);
}
