const STABLE = { Arashi: 1612, Kumo: 1580, Tetsu: 1547, Nami: 1503 };
const BOUTS = [["Arashi", "Nami"], ["Tetsu", "Kumo"], ["Kumo", "Nami"], ["Tetsu", "Arashi"],
  ["Arashi", "Kumo"], ["Nami", "Tetsu"]];
const PURSE = 62;

const expected = (a, b) => 1 / (1 + 10 ** ((b - a) / 400));

function tournament() {
  const ratings = { ...STABLE };
  const wins = Object.fromEntries(Object.keys(STABLE).map((name) => [name, 0]));
  for (const [winner, loser] of BOUTS) {
    const gain = 24 * (1 - expected(ratings[winner], ratings[loser]));
    ratings[winner] += gain;
    ratings[loser] -= gain;
    wins[winner] += 1;
  }
  return { ratings, wins };
}

const { ratings, wins } = tournament();
const leader = Object.keys(wins).reduce((a, b) => (wins[a] > wins[b] ? a : b));
for (const [name, rating] of Object.entries(ratings)) {
  console.log(`${name} rating:`, rating);
}
console.log("cup:", leader);
console.log("purse:", (PURSE * wins[leader] * ratings[leader]) / 1500);
