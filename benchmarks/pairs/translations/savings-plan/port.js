const PLANS = [
  ["cautious", 2500.75, 150.25, 0.021],
  ["balanced", 8200.4, 275.5, 0.047],
  ["growth", 1200.1, 410.35, 0.068],
];
const YEARS = 6;
const FEE = 0.0035;
const RAISE = 1.025;

function project(balance, deposit, annual) {
  const monthly = (1 + annual) ** (1 / 12) - 1;
  let paid = balance;
  for (let month = 1; month <= YEARS * 12; month++) {
    balance += balance * monthly + deposit;
    paid += deposit;
    if (month % 12 === 0)
      deposit *= RAISE;
    balance -= balance * FEE;
  }
  return [balance, paid];
}

for (const [name, opening, deposit, annual] of PLANS) {
  const [balance, paid] = project(opening, deposit, annual);
  const real = balance / 1.02 ** YEARS;
  console.log(`${name} balance ${balance}`);
  console.log(`${name} paid ${paid}`);
  console.log(`${name} real ${real}`);
}
