WORDS = ["kitten", "sitting", "mitten", "written", "bitter", "fitting", "kitchen"]
QUERIES = ["sittin", "kichen", "writen", "biter"]


def edit_distance(a, b):
    previous = list(range(len(b) + 1))
    current = [0] * (len(b) + 1)
    for i, ca in enumerate(a, 1):
        current[0] = i
        for j, cb in enumerate(b, 1):
            cost = 0 if ca == cb else 1
            current[j] = min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)
        previous = current[:]
    return previous[-1]


total = 0
for query in QUERIES:
    scores = [edit_distance(query, word) for word in WORDS]
    best = min(scores)
    total += sum(scores)
    print(f"{query}: {WORDS[scores.index(best)]} at distance {best}")
print(f"mean distance: {total / (len(WORDS) * len(QUERIES)):.3f}")
