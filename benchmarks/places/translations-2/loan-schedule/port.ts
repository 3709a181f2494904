interface Loan {
  name: string;
  cents: number;
  rateBp: number;
  payment: number;
}

function amortise(loan: Loan): [number, number] {
  let balance = loan.cents;
  let months = 0;
  let interestPaid = 0;
  while (balance > 0) {
    const interest = (balance * loan.rateBp) / 120000;
    interestPaid += interest;
    balance = Math.max(0, balance + interest - loan.payment);
    months += 1;
  }
  return [months, interestPaid];
}

const LOANS: Loan[] = [
  { name: "car", cents: 1450000, rateBp: 690, payment: 42000 },
  { name: "card", cents: 320000, rateBp: 1999, payment: 15000 },
  { name: "study", cents: 2100000, rateBp: 375, payment: 38000 },
];
let overall = 0;
for (const loan of LOANS) {
  const [months, interest] = amortise(loan);
  overall += interest;
  console.log(`${loan.name}: months ${months} interest ${(interest / 100).toFixed(2)}`);
}
console.log(`total interest: ${(overall / 100).toFixed(2)}`);
