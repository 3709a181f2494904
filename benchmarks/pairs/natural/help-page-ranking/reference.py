"""Rank help pages for common queries with BM25 and find the most alike pair of pages."""

import math
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

K1 = 1.4
B = 0.75
QUERIES = ["password reset email", "late delivery refund", "change order address", "expired card"]


def tokens(text):
    return re.findall(r"[a-z]+", text.lower())


lines = Path(__file__).with_name("pages.txt").read_text().splitlines()
pages = [Counter(tokens(line)) for line in lines]
average_length = sum(page.total() for page in pages) / len(pages)
page_counts = Counter(word for page in pages for word in page)
idf = {w: math.log(1 + (len(pages) - n + 0.5) / (n + 0.5)) for w, n in page_counts.items()}


def bm25(query, page):
    damping = K1 * (1 - B + B * page.total() / average_length)
    score = 0.0
    for word in tokens(query):
        if word in page:
            score += idf[word] * page[word] * (K1 + 1) / (page[word] + damping)
    return score


def unit_vector(page):
    weights = {word: (1 + math.log(n)) * idf[word] for word, n in page.items()}
    norm = math.sqrt(sum(w * w for w in weights.values()))
    return {word: w / norm for word, w in weights.items()}


print("average_length", average_length)
for q, query in enumerate(QUERIES):
    scores = [bm25(query, page) for page in pages]
    best, second, *_ = sorted(range(len(pages)), key=lambda i: -scores[i])
    print(f"query{q}_page", best)
    print(f"query{q}_score", scores[best])
    print(f"query{q}_runner_up", scores[second])

vectors = [unit_vector(page) for page in pages]
cosines = [sum(w * b.get(word, 0) for word, w in a.items()) for a, b in combinations(vectors, 2)]
print("max_similarity", max(cosines))
print("mean_similarity", sum(cosines) / len(cosines))

corpus = sum(pages, Counter())
shares = [n / corpus.total() for n in corpus.values()]
print("word_entropy_bits", -sum(p * math.log2(p) for p in shares))
