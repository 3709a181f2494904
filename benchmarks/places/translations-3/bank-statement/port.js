const STATEMENT = `opening|1,204,500.00
rent|(18,250.00)
invoice 88|342,118.40
payroll|(96,730.15)
asset sale|2,050,000.00
fees|(412.35)
tax|(1,130,900.00)`;

const sum = (xs) => xs.reduce((a, b) => a + b, 0);

function parseAmount(text) {
  const negative = text.startsWith("(");
  const digits = text.replace(/^[()]+|[()]+$/g, "").replace(",", "");
  const value = parseFloat(digits);
  return negative ? -value : value;
}

let balance = 0;
const credits = [];
const debits = [];
for (const line of STATEMENT.split("\n")) {
  const [, raw] = line.split("|");
  const amount = parseAmount(raw);
  balance += amount;
  (amount > 0 ? credits : debits).push(Math.abs(amount));
}

console.log(`credits: ${credits.length} totalling ${sum(credits).toFixed(2)}`);
console.log(`debits: ${debits.length} totalling ${sum(debits).toFixed(2)}`);
console.log(`smallest debit: ${Math.min(...debits).toFixed(2)}`);
console.log(`closing balance: ${balance.toFixed(2)}`);
