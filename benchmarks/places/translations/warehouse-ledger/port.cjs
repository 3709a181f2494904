'use strict';

const LOG = `receive bolts 40
receive nuts 25
ship bolts 12
receive washers 60
ship nuts 30
return bolts 3
ship washers 18
ship bolts 35
receive nuts 10`;

const stock = new Map();
let backorders = 0;
for (const entry of LOG.split('\n')) {
  const [action, item, amount] = entry.split(' ');
  let level = stock.get(item) ?? 0;
  if (action === 'receive') {
    level += Number(amount);
  } else if (action === 'return') {
    level += amount;
    console.log(`returned ${item} ${amount}`);
  } else {
    const shipped = Math.min(level, Number(amount));
    backorders += Number(amount) - shipped;
    level -= shipped;
  }
  stock.set(item, level);
}

for (const item of [...stock.keys()].sort()) {
  console.log(`stock ${item} ${stock.get(item)}`);
}
console.log(`backorders ${backorders}`);
