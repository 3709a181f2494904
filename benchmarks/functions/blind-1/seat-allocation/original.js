function allocateSeats(votes, seats) {
  const total = votes.reduce((sum, v) => sum + v, 0);
  if (total <= 0 || seats < 1) throw new RangeError("need votes and seats");
  const won = votes.map((v) => Math.floor((v * seats) / total));
  const spare = seats - won.reduce((sum, n) => sum + n, 0);
  votes
    .map((v, party) => ({ party, rest: (v * seats) % total }))
    .sort((a, b) => b.rest - a.rest)
    .slice(0, spare)
    .forEach(({ party }) => (won[party] += 1));
  return won;
}

module.exports = { allocateSeats };
