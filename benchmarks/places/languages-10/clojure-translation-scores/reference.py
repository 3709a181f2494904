"""BLEU and chrF scores of machine translations against one reference each."""
import math
from collections import Counter

PAIRS = [
    ("the old bridge was closed for the the winter", "the old bridge was closed during the whole winter"),
    ("she gave him a letter from her mother", "she handed him a letter from her mother yesterday"),
    ("we will meet at station at noon", "we will meet at the station at noon"),
    ("prices rose quickly in the spring of that year", "in the spring of that year prices climbed fast"),
]


def ngrams(items, n):
    return Counter(tuple(items[i:i + n]) for i in range(len(items) - n + 1))


def overlap(candidate, reference, n):
    ours, theirs = ngrams(candidate, n), ngrams(reference, n)
    hits = sum(min(count, theirs[gram]) for gram, count in ours.items())
    return hits, sum(ours.values()), sum(theirs.values())


def brevity(length, wanted):
    return 1.0 if length >= wanted else math.exp(1 - wanted / length)


def bleu(pairs, smoothing):
    tokens = [(c.split(), r.split()) for c, r in pairs]
    log_sum = 0.0
    for n in range(1, 5):
        rows = [overlap(c, r, n) for c, r in tokens]
        extra = smoothing if n > 1 else 0
        log_sum += math.log((sum(r[0] for r in rows) + extra) / (sum(r[1] for r in rows) + extra))
    penalty = brevity(sum(len(c) for c, _ in tokens), sum(len(r) for _, r in tokens))
    return 100 * penalty * math.exp(log_sum / 4)


def chrf(candidate, reference, beta=2.0):
    c, r = candidate.replace(" ", ""), reference.replace(" ", "")
    rows = [overlap(c, r, n) for n in range(1, 7)]
    precision = sum(hits / ours for hits, ours, _ in rows) / len(rows)
    recall = sum(hits / theirs for hits, _, theirs in rows) / len(rows)
    return 100 * (1 + beta ** 2) * precision * recall / (beta ** 2 * precision + recall)


def main():
    for i, pair in enumerate(PAIRS, 1):
        print(f"segment_{i}_bleu {bleu([pair], 1):.10f}")
        print(f"segment_{i}_chrf {chrf(*pair):.10f}")
    print(f"corpus_bleu {bleu(PAIRS, 0):.10f}")
    print(f"mean_chrf {sum(chrf(*p) for p in PAIRS) / len(PAIRS):.10f}")


main()
