const ROWS = [
  "north|Harlow Trust|12,500",
  "south|M. Okafor|850",
  "north|City Fund|1,240,000",
  "east|Linden School|7,325",
  "south|Pike and Sons|96,000",
  "east|Weir Estate|2,075,500",
  "west|A. Sandhu|41,090",
  "west|Rowing Club|3,600",
];

function parseAmount(text) {
  const digits = text.replace(",", "");
  return parseInt(digits, 10);
}

function main() {
  const totals = {};
  let matched = 0;
  for (const row of ROWS) {
    const [region, donor, text] = row.split("|");
    const amount = parseAmount(text);
    totals[region] = (totals[region] ?? 0) + amount;
    matched += Math.min(Math.floor(amount / 4), 20000);
  }
  for (const region of Object.keys(totals).sort()) {
    console.log(`region ${region} total ${totals[region]}`);
  }
  console.log(`matched ${matched}`);
  console.log(`raised ${Object.values(totals).reduce((a, b) => a + b, 0) + matched}`);
}

main();
