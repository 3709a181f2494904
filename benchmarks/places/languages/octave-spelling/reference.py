WORDS = ["garden", "harden", "gander", "warden", "grade", "danger", "ardent"]


def distance(a, b):
    row = list(range(len(b) + 1))
    for i in range(1, len(a) + 1):
        fresh = [i] + [0] * len(b)
        for j in range(1, len(b) + 1):
            cost = 0 if a[i - 1] == b[j - 1] else 1
            fresh[j] = min(row[j] + 1, fresh[j - 1] + 1, row[j - 1] + cost)
        row = fresh
    return row[-1]


total, close = 0, 0
for typed in ["gardn", "dagner", "wrdent"]:
    scores = [distance(typed, word) for word in WORDS]
    best = min(scores)
    print(typed, WORDS[scores.index(best)], best)
    total += sum(scores)
    close += sum(score <= 2 for score in scores)
print("total", total)
print("close", close)
