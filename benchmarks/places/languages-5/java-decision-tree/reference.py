"""A small ID3 tree that predicts the condition of a pump."""
import math
from collections import Counter

FEATURES = ["noise", "flow", "seal", "age"]
TRAIN = """quiet full dry new ok;quiet full dry old ok;quiet low dry old watch;hum full dry new ok
hum low wet old repair;hum full wet old watch;knock low wet new repair;knock full dry old watch
knock low dry old repair;quiet full wet new ok;hum low dry new watch;knock full wet old repair
quiet low wet old repair;hum full dry old ok;quiet low dry new ok;knock full dry new watch
hum low wet new watch;quiet full wet old watch;hum low dry old watch;knock low wet old repair
quiet full dry new ok;hum full dry old ok;knock full wet new repair"""
TEST = """quiet low wet new watch;hum full wet new watch;knock low dry new repair;squeal full dry new ok
hum low wet old repair;quiet full dry old ok;knock surge dry old repair;quiet full wet old watch"""
MAX_DEPTH, MIN_ROWS = 3, 4


def parse(text):
    return [item.split() for item in text.replace("\n", ";").split(";")]


def entropy(rows):
    counts = Counter(row[-1] for row in rows)
    return -sum(n / len(rows) * math.log2(n / len(rows)) for n in counts.values())


def partition(rows, feature):
    groups = {}
    for row in rows:
        groups.setdefault(row[feature], []).append(row)
    return groups


def gain(rows, feature):
    groups = partition(rows, feature).values()
    return entropy(rows) - sum(len(g) / len(rows) * entropy(g) for g in groups)


def grow(rows, depth):
    counts = Counter(row[-1] for row in rows)
    label = min(counts, key=lambda name: (-counts[name], name))
    if depth >= MAX_DEPTH or len(rows) < MIN_ROWS or len(counts) == 1:
        return label, counts[label] / len(rows), None, {}
    best = max(range(len(FEATURES)), key=lambda f: round(gain(rows, f) * 1e9))
    children = {value: grow(group, depth + 1) for value, group in partition(rows, best).items()}
    return label, counts[label] / len(rows), best, children


def predict(node, row):
    while node[3] and row[node[2]] in node[3]:
        node = node[3][row[node[2]]]
    return node[0], node[1]


def size(node):
    return 1 + sum(size(child) for child in node[3].values())


train, test = parse(TRAIN), parse(TEST)
print(f"entropy: {entropy(train):.12f}")
for f, name in enumerate(FEATURES):
    print(f"gain {name}: {gain(train, f):.12f}")
tree = grow(train, 0)
print(f"nodes: {size(tree)}")
for name, rows in (("train", train), ("test", test)):
    answers = [predict(tree, row) for row in rows]
    print(f"{name} correct: {sum(a[0] == row[-1] for a, row in zip(answers, rows))}")
    print(f"{name} repairs called: {sum(a[0] == 'repair' for a in answers)}")
    print(f"{name} confidence: {sum(a[1] for a in answers) / len(rows):.12f}")
