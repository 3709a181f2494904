"""Rank help articles by BM25 with a freshness boost and score the ranking by NDCG."""

import math
from collections import Counter
from pathlib import Path

K1 = 1.4
B = 0.75
HALF_LIFE = 90
QUERIES = [
    ("reset account password", {0: 3, 9: 2, 1: 1}),
    ("refund card order", {3: 3, 2: 2, 6: 1}),
    ("change delivery address", {8: 3, 4: 1}),
    ("new card declined", {6: 3, 5: 2, 3: 1}),
]

ages, docs = [], []
for row in Path("articles.txt").read_text().splitlines():
    age, text = row.split("|")
    ages.append(int(age))
    docs.append(text.split())

mean_length = sum(len(doc) for doc in docs) / len(docs)
doc_freq = Counter(term for doc in docs for term in set(doc))


def score(query, index):
    doc = docs[index]
    norm = K1 * (1 - B + B * len(doc) / mean_length)
    total = 0.0
    for term in query.split():
        idf = math.log(1 + (len(docs) - doc_freq[term] + 0.5) / (doc_freq[term] + 0.5))
        tf = doc.count(term)
        total += idf * tf * (K1 + 1) / (tf + norm)
    return total * (1 + 0.3 * 0.5 ** (ages[index] / HALF_LIFE))


def dcg(grades):
    return sum((2**g - 1) / math.log2(rank + 2) for rank, g in enumerate(grades))


results = []
for q, (query, grades) in enumerate(QUERIES):
    scores = [score(query, i) for i in range(len(docs))]
    top = sorted(range(len(docs)), key=lambda i: -scores[i])[:3]
    ndcg = dcg([grades.get(i, 0) for i in top]) / dcg(sorted(grades.values(), reverse=True))
    results.append(ndcg)
    print(f"q{q}_best", top[0])
    print(f"q{q}_score", scores[top[0]])
    print(f"q{q}_margin", scores[top[0]] - scores[top[1]])
    print(f"q{q}_ndcg", ndcg)

print("mean_ndcg", sum(results) / len(results))
