const RATES = { food: 0.07, books: 0, fuel: 0.12 };
const STANDARD = 0.19;
const ORDERS = {
  A17: [['food', 3, 4.37], ['tools', 1, 27.93]],
  B02: [['fuel', 41, 1.73], ['food', 12, 2.19]],
  C45: [['tools', 2, 13.41], ['books', 4, 18.67], ['food', 1, 6.83]],
  D08: [['toys', 10, 7.31]],
};

function totals(items) {
  let net = 0;
  let tax = 0;
  for (const [category, quantity, price] of items) {
    let amount = quantity * price;
    if (quantity >= 10) {
      amount *= 0.94;
    }
    net += amount;
    tax += amount * (RATES[category] || STANDARD);
  }
  return [net, tax];
}

let revenue = 0;
for (const [code, items] of Object.entries(ORDERS)) {
  const [net, tax] = totals(items);
  revenue += net + tax;
  console.log(`order ${code} net ${net.toFixed(2)} gross ${(net + tax).toFixed(2)}`);
}
console.log(`revenue ${revenue.toFixed(2)}`);
