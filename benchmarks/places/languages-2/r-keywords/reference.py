"""Weight the words of short notes and find the most similar pairs."""
import math
import re
from collections import Counter

NOTES = [
    "Rain fills the river, and the river floods the low fields after rain.",
    "The mill by the river grinds wheat; wheat from the fields feeds the mill and the mills.",
    "Bakers buy flour at the mill and bake bread, bread and more bread from wheat flour.",
    "Dry fields need rain. Farmers watch clouds, and clouds bring rain to dry wheat fields.",
]
STOP = {"the", "and", "from", "after", "more"}


def tokens(note):
    words = re.findall(r"[a-z]+", note.lower())
    words = [w for w in words if len(w) > 2 and w not in STOP]
    return [w[:-1] if w.endswith("s") else w for w in words]


bags = [Counter(tokens(note)) for note in NOTES]
vocabulary = sorted(set().union(*bags))
idf = {}
for word in vocabulary:
    holders = sum(word in bag for bag in bags)
    idf[word] = math.log((1 + len(bags)) / (1 + holders)) + 1

vectors = []
for bag in bags:
    raw = [math.sqrt(bag[w]) * idf[w] for w in vocabulary]
    norm = math.sqrt(sum(x * x for x in raw))
    vectors.append([x / norm for x in raw])

print(f"vocabulary: {len(vocabulary)}")
for n, vector in enumerate(vectors, 1):
    ranked = sorted(zip(vocabulary, vector), key=lambda pair: (-pair[1], pair[0]))[:3]
    print(f"note {n} keywords: {' '.join(w for w, _ in ranked)}")
    print(f"note {n} top weight: {ranked[0][1]:.8f}")
for i in range(len(vectors)):
    for j in range(i + 1, len(vectors)):
        cosine = sum(a * b for a, b in zip(vectors[i], vectors[j]))
        print(f"similarity {i + 1}-{j + 1}: {cosine:.8f}")
sizes = [sum(bag.values()) for bag in bags]
mean = sum(sizes) / len(sizes)
spread = math.sqrt(sum((s - mean) ** 2 for s in sizes) / len(sizes))
print(f"length spread: {spread:.8f}")
