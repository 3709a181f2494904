import math
from collections import Counter

FEATURES = ["sky", "wind", "ground"]
ROWS = [
    ("sun", "calm", "dry", "play"), ("sun", "gusty", "dry", "play"), ("rain", "calm", "wet", "stay"),
    ("cloud", "calm", "dry", "play"), ("rain", "gusty", "wet", "stay"), ("cloud", "gusty", "wet", "stay"),
    ("sun", "calm", "wet", "play"), ("rain", "calm", "dry", "play"), ("cloud", "gusty", "dry", "stay"),
]


def entropy(rows):
    counts = Counter(row[-1] for row in rows)
    return -sum(c / len(rows) * math.log(c / len(rows), 2) for c in counts.values())


def gain(rows, column):
    remainder = 0.0
    for value in sorted({row[column] for row in rows}):
        subset = [row for row in rows if row[column] == value]
        remainder += len(subset) / len(rows) * entropy(subset)
    return entropy(rows) - remainder


gains = [gain(ROWS, i) for i in range(len(FEATURES))]
print("rows:", len(ROWS))
for name, g in zip(FEATURES, gains):
    print(f"gain {name}: {g:.4f}")
print("best column:", gains.index(max(gains)))
