"""TF-IDF keywords and cosine similarity for short notes."""
import math
import re
from collections import Counter
from itertools import combinations

NOTES = {
    "bread": "Knead the dough, rest the dough, then bake the bread in a hot oven with steam.",
    "pizza": "Stretch the dough thin; add tomato, cheese and more cheese. Bake in a very hot oven.",
    "soup": "Simmer tomato and onion in stock. Season the soup, blend the soup, serve with bread.",
    "salad": "Slice tomato, onion and cheese. Toss the salad in oil, season and serve. Add oil to taste.",
}
STOP = {"the", "and", "then", "with", "very", "more"}


def tokens(text):
    words = re.sub(r"[^a-z ]", "", text.lower()).split()
    return [w for w in words if len(w) >= 3 and w not in STOP]


counts = {name: Counter(tokens(text)) for name, text in NOTES.items()}
frequency = Counter(word for bag in counts.values() for word in bag)
idf = {w: math.log((1 + len(NOTES)) / (1 + df)) + 1 for w, df in frequency.items()}

vectors = {}
for name, bag in counts.items():
    weights = {w: (1 + math.log(n)) * idf[w] for w, n in bag.items()}
    norm = math.sqrt(sum(x * x for x in weights.values()))
    vectors[name] = {w: x / norm for w, x in weights.items()}

print(f"vocabulary: {len(frequency)}")
for name, vector in vectors.items():
    print(f"{name} tokens: {counts[name].total()}")
    top = sorted(vector, key=lambda w: (-vector[w], w))[:3]
    for place, word in enumerate(top, start=1):
        print(f"{name} keyword {place}: {word} {vector[word]:.4f}")
for a, b in combinations(vectors, 2):
    cosine = sum(x * vectors[b].get(w, 0.0) for w, x in vectors[a].items())
    print(f"similarity {a} {b}: {cosine:.4f}")
