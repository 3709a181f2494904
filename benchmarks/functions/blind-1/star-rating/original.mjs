export function starRating(votesByStar) {
  const votes = votesByStar.reduce((sum, n) => sum + n, 0);
  if (votes === 0) return { votes: 0, stars: 0 };
  const points = votesByStar.reduce((sum, n, i) => sum + n * (i + 1), 0);
  return { votes, stars: Math.round((points / votes) * 2) / 2 };
}
