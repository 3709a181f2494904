function tagSummary(tags) {
  const counts = Object.create(null);
  for (const tag of tags) {
    counts[tag] = (counts[tag] ?? 0) + 1;
  }
  return Object.entries(counts)
    .map(([tag, n]) => (n > 1 ? `${tag} (${n})` : tag))
    .join(", ");
}

module.exports = { tagSummary };
