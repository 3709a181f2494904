export function stars(votes) {
  if (votes.length === 0) throw new Error("no votes");
  const mean = votes.reduce((total, vote) => total + vote, 0) / votes.length;
  return Math.round(mean * 2) / 2;
}
