const HANDS = { north: [5, 5, 10, 11, 4], east: [1, 2, 3, 4, 5],
  south: [7, 8, 8, 9, 13], crib: [2, 2, 3, 6, 12] };

function fifteens(ranks) {
  const all = (1 << ranks.length) - 1;
  let count = 0;
  for (let mask = 1; mask < all; mask++) {
    const pips = ranks.reduce((t, r, i) => ((mask >> i) & 1 ? t + Math.min(r, 10) : t), 0);
    if (pips === 15) count++;
  }
  return 2 * count;
}

function pairsAndRuns(ranks) {
  const seen = new Array(15).fill(0);
  for (const r of ranks) seen[r]++;
  let points = seen.reduce((t, n) => t + n * (n - 1), 0);
  let length = 0, ways = 1;
  for (let rank = 1; rank < 15; rank++) {
    if (seen[rank]) {
      length++;
      ways *= seen[rank];
    } else {
      if (length >= 3) points += length * ways;
      length = 0;
      ways = 1;
    }
  }
  return points;
}

let total = 0;
for (const [seat, hand] of Object.entries(HANDS)) {
  const score = fifteens(hand) + pairsAndRuns(hand);
  total += score;
  console.log(`${seat}:`, score);
}
console.log("table total:", total);
