const ANSWERS = {
  transport: [412, 233, 97, 58, 21],
  housing: [305, 298, 218],
  heating: [644, 102, 49, 26],
  internet: [377, 251, 120, 44, 18, 11],
};

function entropy(shares) {
  let total = 0.0;
  for (const p of shares) {
    total -= p * Math.log(p, 2);
  }
  return total;
}

function main() {
  let combined = 0.0;
  for (const [question, counts] of Object.entries(ANSWERS)) {
    const n = counts.reduce((s, c) => s + c, 0);
    const shares = counts.map((c) => c / n);
    const h = entropy(shares);
    const simpson = 1 - shares.reduce((s, p) => s + p * p, 0);
    const margin = 1.96 * Math.sqrt(shares[0] * (1 - shares[0]) / n);
    combined += h;
    console.log(`${question} entropy ${h} simpson ${simpson} margin ${margin}`);
  }
  console.log(`average ${combined / Object.keys(ANSWERS).length}`);
}

main();
