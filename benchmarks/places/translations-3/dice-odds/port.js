function addDie(distribution, sides) {
  const result = {};
  for (const [total, p] of Object.entries(distribution)) {
    for (let face = 1; face <= sides; face++) {
      const key = total + face;
      result[key] = (result[key] ?? 0) + p / sides;
    }
  }
  return result;
}

function roll(dice) {
  let distribution = { 0: 1.0 };
  for (const sides of dice) {
    distribution = addDie(distribution, sides);
  }
  return distribution;
}

const ATTACKS = { dagger: [4], sword: [6, 6], maul: [8, 6, 3] };
for (const [weapon, dice] of Object.entries(ATTACKS)) {
  const outcomes = Object.entries(roll(dice));
  const expected = outcomes.reduce((acc, [total, p]) => acc + total * p, 0);
  const heavy = outcomes.filter(([total]) => total >= 9).reduce((acc, [, p]) => acc + p, 0);
  console.log(`${weapon}: outcomes ${outcomes.length} mean ${expected.toFixed(3)} heavy ${heavy.toFixed(4)}`);
}
