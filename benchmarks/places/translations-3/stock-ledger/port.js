const EVENTS = [
  ["receive", 120, 4.0], ["sell", 45, 7.5], ["damage", 6, 0.0], ["receive", 60, 4.6],
  ["sell", 80, 7.2], ["return", 5, 7.2], ["damage", 3, 0.0], ["sell", 20, 7.9],
];

class Ledger {
  units = 0;
  unitCost = 0;
  profit = 0;

  apply(kind, qty, price) {
    switch (kind) {
      case "receive":
        this.unitCost = (this.units * this.unitCost + qty * price) / (this.units + qty);
        this.units += qty;
        break;
      case "sell":
        this.units -= qty;
        this.profit += qty * (price - this.unitCost);
        break;
      case "damage":
        this.units -= qty;
        this.profit -= qty * this.unitCost;
      case "return":
        this.units += qty;
        this.profit -= qty * (price - this.unitCost);
        break;
    }
  }
}

const ledger = new Ledger();
for (const event of EVENTS) ledger.apply(...event);
console.log("events:", EVENTS.length);
console.log("units:", ledger.units);
console.log(`unit cost: ${ledger.unitCost.toFixed(4)}`);
console.log(`profit: ${ledger.profit.toFixed(2)}`);
