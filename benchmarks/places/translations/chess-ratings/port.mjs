class Player {
  constructor(name, rating, played) {
    Object.assign(this, { name, rating, played });
  }

  get kFactor() {
    const pairs = Math.round(this.played / 2);
    return Math.max(16, 40 - 2 * pairs);
  }

  expectedAgainst(other) {
    return 1 / (1 + 10 ** ((other.rating - this.rating) / 400));
  }

  record(surprise) {
    this.rating += this.kFactor * surprise;
    this.played += 1;
  }
}

const anya = new Player('anya', 1612, 12);
const boris = new Player('boris', 1548, 3);
const chen = new Player('chen', 1701, 30);
const dara = new Player('dara', 1475, 7);
const games = [
  [anya, boris, 1], [chen, dara, 0.5], [boris, chen, 0],
  [dara, anya, 1], [boris, dara, 0.5], [anya, chen, 1],
];

for (const [white, black, result] of games) {
  const surprise = result - white.expectedAgainst(black);
  white.record(surprise);
  black.record(-surprise);
}

const players = [anya, boris, chen, dara];
for (const { name, rating, played } of players.toSorted((a, b) => b.rating - a.rating)) {
  console.log(`${name} rating ${rating.toFixed(2)} games ${played}`);
}
const average = players.reduce((sum, { rating }) => sum + rating, 0) / players.length;
console.log(`average ${average.toFixed(2)}`);
