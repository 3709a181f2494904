export function topTerms(queries, limit) {
  const counts = Object.create(null);
  for (const query of queries) {
    for (const term of query.toLowerCase().split(/\s+/).filter(Boolean)) {
      counts[term] = (counts[term] ?? 0) + 1;
    }
  }
  return Object.entries(counts)
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
    .map(([term]) => term);
}
