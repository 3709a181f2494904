const STAFF = [
  ["Iris", 1850, ["DDDDD", "DDNND", "DDDDDD", "DDDD"]],
  ["Joel", 2125, ["DDDD", "DDDDD", "DDDDDD", "NNNDD"]],
  ["Kemi", 2400, ["NNNNN", "DDDDD", "DNDNDN", "DDD"]],
  ["Luis", 1675, ["DDDDDD", "DDDDD", "DDDD", "DDDDD"]],
];
const NIGHT_CENTS = 3500;

function tax(gross) {
  if (gross <= 24000) {
    return 0;
  }
  return Math.floor(((gross - 24000) * 21) / 100);
}

function main() {
  let payout = 0;
  for (const [name, rate, weeks] of STAFF) {
    let allowance = 0;
    for (const [week, shifts] of weeks.entries()) {
      let hours = 0;
      for (const shift of shifts) {
        hours += 8;
        if (shift === "N") {
          allowance += NIGHT_CENTS;
        }
      }
      const overtime = Math.max(0, hours - 40);
      const gross = hours * rate + Math.floor((overtime * rate) / 2) + allowance;
      const net = gross - tax(gross);
      payout += net;
      console.log(`${name} week ${week + 1} hours ${hours} gross ${gross} net ${net}`);
    }
  }
  console.log(`payout ${payout}`);
}

main();
