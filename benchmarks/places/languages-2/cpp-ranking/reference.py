import math
import re
from collections import Counter

DOCUMENTS = [
    "The river floods the low fields, and the fields feed the town.",
    "A stone bridge crosses the river near the old mill.",
    "Mills grind grain; grain comes from fields beyond the bridge.",
    "Town markets sell grain, fish and stone on market days.",
    "Fish swim up the river when spring floods pass the mill and the river clears.",
    "Old roads lead to town.",
]
QUERIES = ["river floods", "old stone mills", "grain for the town market", "fish fields"]
STOP = {"the", "and", "from", "for", "when"}
K1, B = 1.4, 0.75


def tokens(text):
    words = [w for w in re.findall("[a-z]+", text.lower()) if len(w) > 2 and w not in STOP]
    return [w[:-1] if w.endswith("s") and not w.endswith("ss") else w for w in words]


bags = [Counter(tokens(text)) for text in DOCUMENTS]
lengths = [sum(bag.values()) for bag in bags]
average = sum(lengths) / len(lengths)
frequency = Counter(word for bag in bags for word in bag)


def score(query, doc):
    total = 0.0
    norm = K1 * (1 - B + B * lengths[doc] / average)
    for word in tokens(query):
        count = bags[doc][word]
        idf = math.log(1 + (len(bags) - frequency[word] + 0.5) / (frequency[word] + 0.5))
        total += idf * count * (K1 + 1) / (count + norm)
    return total


print(f"vocabulary: {len(frequency)}")
print(f"average length: {average:.6f}")
for query in QUERIES:
    hits = [(doc, score(query, doc)) for doc in range(len(bags))]
    hits.sort(key=lambda hit: -hit[1])
    for place, (doc, value) in enumerate(hits[:3], 1):
        print(f"{query} #{place}: document {doc} score {value:.8f}")
