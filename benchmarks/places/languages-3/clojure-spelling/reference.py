"""Spelling suggestions from weighted edit distance and bigram overlap."""
LEXICON = {
    "receive": 48, "recipe": 21, "believe": 55, "separate": 33, "desperate": 12,
    "address": 41, "across": 60, "actress": 9, "banana": 7, "bandana": 2,
    "committee": 18, "commute": 11, "their": 95, "there": 120, "tier": 6,
}
TYPOS = ["recieve", "seperate", "adress", "acress", "bananna", "comittee", "thier", "beleve"]
VOWELS = set("aeiou")


def swap_cost(a, b):
    if a == b:
        return 0
    return 1 if a in VOWELS and b in VOWELS else 3


def distance(source, target):
    previous = [2 * j for j in range(len(target) + 1)]
    for a in source:
        current = [previous[0] + 2]
        for j, b in enumerate(target):
            current.append(min(previous[j] + swap_cost(a, b),
                               previous[j + 1] + 2,
                               current[j] + 2))
        previous = current
    return previous[-1]


def bigrams(word):
    padded = "^" + word + "$"
    return {padded[i:i + 2] for i in range(len(padded) - 1)}


def overlap(a, b):
    left, right = bigrams(a), bigrams(b)
    return len(left & right) / len(left | right)


total = 0
for typo in TYPOS:
    ranked = sorted((distance(typo, word), -count, word) for word, count in LEXICON.items())
    cost, _, best = ranked[0]
    near = sum(1 for entry in ranked if entry[0] <= 8)
    total += cost
    print(f"{typo} best: {best} cost {cost} overlap {overlap(typo, best):.3f}")
    print(f"{typo} next: {ranked[1][2]} margin {ranked[1][0] - cost} near {near}")
print(f"total cost: {total}")
