"""Spelling suggestions from edit distance, bigram overlap and word frequency."""
import math

LEXICON = {
    "receive": 310, "relieve": 95, "recipe": 140, "separate": 260, "desperate": 80,
    "their": 2100, "there": 2500, "three": 900, "banana": 60, "bandana": 12,
    "committee": 170, "commute": 45, "necessary": 330, "accessory": 38, "address": 410,
}
TYPOS = ["recieve", "seperate", "thier", "bananna", "comittee", "neccesary", "adres"]


def distance(a, b):
    d = [[i + j if i * j == 0 else 0 for j in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            cost = 0 if a[i - 1] == b[j - 1] else 1
            d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost)
            if i > 1 and j > 1 and a[i - 1] == b[j - 2] and a[i - 2] == b[j - 1]:
                d[i][j] = min(d[i][j], d[i - 2][j - 2] + 1)
    return d[-1][-1]


def bigrams(word):
    padded = f"^{word}$"
    return {padded[i:i + 2] for i in range(len(padded) - 1)}


def overlap(a, b):
    x, y = bigrams(a), bigrams(b)
    return len(x & y) / len(x | y)


def score(typo, word):
    prior = math.log(LEXICON[word] / sum(LEXICON.values()))
    return prior - 2.5 * distance(typo, word) + 3.0 * overlap(typo, word)


edits = 0
for typo in TYPOS:
    best, second = sorted(LEXICON, key=lambda w: score(typo, w), reverse=True)[:2]
    edits += distance(typo, best)
    print(f"{typo} suggestion: {best}")
    print(f"{typo} overlap: {overlap(typo, best):.4f}")
    print(f"{typo} score: {score(typo, best):.4f}")
    print(f"{typo} lead over {second}: {score(typo, best) - score(typo, second):.4f}")
print(f"total edits: {edits}")
