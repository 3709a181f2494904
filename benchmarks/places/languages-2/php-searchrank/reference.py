"""Rank short documents against queries with BM25."""
import math
import re
from collections import Counter

DOCS = {
    "soup": "Simmer the onions and carrots, then blend the soup with roasted garlic.",
    "bread": "Baking bread needs flour, water and salt; bread is baked in a hot oven.",
    "roast": "Roasting carrots in the oven: oil, salt, garlic and more garlic.",
    "salad": "A salad of raw carrot, red onion and salted nuts.",
    "cake": "Carrot cake is baked slowly with flour, eggs, oil and grated carrots in a low oven.",
}
QUERIES = ["roasted garlic carrots", "baking with flour in an oven", "salt, oil and onions"]
STOP = {"the", "and", "then", "with", "more"}
K1, B = 1.4, 0.75


def stem(word):
    for suffix in ("ing", "ed", "s"):
        if word.endswith(suffix) and len(word) - len(suffix) >= 3:
            return word[:-len(suffix)]
    return word


def tokens(text):
    words = re.findall(r"[a-z]+", text.lower())
    return [stem(w) for w in words if len(w) > 2 and w not in STOP]


bags = {name: Counter(tokens(text)) for name, text in DOCS.items()}
sizes = {name: sum(bag.values()) for name, bag in bags.items()}
average = sum(sizes.values()) / len(sizes)
spread = Counter(term for bag in bags.values() for term in bag)


def score(name, terms):
    total = 0.0
    norm = K1 * (1 - B + B * sizes[name] / average)
    for term in terms:
        tf, df = bags[name][term], spread[term]
        idf = math.log(1 + (len(bags) - df + 0.5) / (df + 0.5))
        total += idf * tf * (K1 + 1) / (tf + norm)
    return total


print(f"vocabulary {len(spread)}")
print(f"average length {average:.6f}")
for number, query in enumerate(QUERIES, start=1):
    terms = tokens(query)
    scores = {name: score(name, terms) for name in bags}
    for name in sorted(scores, key=scores.get, reverse=True)[:3]:
        print(f"query {number} {name} {scores[name]:.8f}")
