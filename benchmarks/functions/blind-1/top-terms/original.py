from collections import Counter


def top_terms(queries, limit):
    """The most searched terms, most frequent first."""
    counts = Counter()
    for query in queries:
        counts.update(query.lower().split())
    return [term for term, _ in counts.most_common(limit)]
