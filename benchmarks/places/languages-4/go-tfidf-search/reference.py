"""Rank short documents against queries by TF-IDF cosine similarity."""
import math
import re
from collections import Counter

DOCUMENTS = [
    "The river floods the valley in spring, and the valley turns green.",
    "Spring rain feeds the river; rain also fills the old mill pond.",
    "A mill grinds grain. Grain from the valley is sold in town.",
    "In town, the market sells green apples and river fish.",
]
QUERIES = ["river rain", "Green valley grain", "town market in spring", "old mill, old pond"]


def tokens(text):
    return [word for word in re.findall(r"[a-z]+", text.lower()) if len(word) > 2]


def inverse_frequencies(documents):
    seen = Counter(word for text in documents for word in set(tokens(text)))
    return {word: math.log((1 + len(documents)) / (1 + n)) + 1 for word, n in seen.items()}


def vectorise(text, idf):
    counts = Counter(tokens(text))
    weights = {word: (1 + math.log(n)) * idf.get(word, 0.0) for word, n in counts.items()}
    norm = math.sqrt(sum(w * w for w in weights.values()))
    return {word: w / norm for word, w in weights.items()}


def similarity(a, b):
    return sum(weight * b.get(word, 0.0) for word, weight in a.items())


idf = inverse_frequencies(DOCUMENTS)
vectors = [vectorise(text, idf) for text in DOCUMENTS]
print(f"vocabulary: {len(idf)}")
for q, query in enumerate(QUERIES):
    scores = [similarity(vectorise(query, idf), vector) for vector in vectors]
    for d, score in enumerate(scores):
        print(f"query{q}_doc{d}: {score}")
    print(f"query{q}_best: {scores.index(max(scores))}")
