"""An interpolated Kneser-Ney bigram model, scored on held-out sentences."""
import math
from collections import Counter

TRAIN = ["the ferry leaves the harbour at dawn", "the gulls follow the ferry",
         "a small boat leaves at dusk", "the harbour is quiet at dawn",
         "the gulls sleep in the harbour", "a boat waits in the bay",
         "the ferry waits at the pier", "the bay is quiet at dusk"]
HELD_OUT = ["the ferry waits in the harbour", "a small gull sleeps at dawn",
            "the boat is quiet", "gulls follow a boat at dusk"]


def bigrams(sentence):
    words = ["<s>"] + sentence.split() + ["</s>"]
    return list(zip(words, words[1:]))


def train(sentences):
    pairs = Counter(p for s in sentences for p in bigrams(s))
    totals, followers, histories = Counter(), Counter(), Counter()
    for (left, right), n in pairs.items():
        totals[left] += n
        followers[left] += 1
        histories[right] += 1
    once = sum(1 for n in pairs.values() if n == 1)
    twice = sum(1 for n in pairs.values() if n == 2)
    return {"pairs": pairs, "totals": totals, "followers": followers,
            "histories": histories, "discount": once / (once + 2 * twice)}


def continuation(model, word):
    vocabulary = len(model["histories"]) + 1
    return (model["histories"][word] + 0.5) / (len(model["pairs"]) + 0.5 * vocabulary)


def probability(model, left, right):
    total = model["totals"][left]
    lower = continuation(model, right)
    if total == 0:
        return lower
    kept = max(model["pairs"][left, right] - model["discount"], 0.0)
    weight = model["discount"] * model["followers"][left] / total
    return kept / total + weight * lower


def surprisals(model, sentence):
    return [-math.log2(probability(model, a, b)) for a, b in bigrams(sentence)]


def main():
    model = train(TRAIN)
    print(f"discount {model['discount']:.12f}")
    everything = []
    for i, sentence in enumerate(HELD_OUT, 1):
        bits = surprisals(model, sentence)
        everything += bits
        print(f"sentence_{i}_bits {sum(bits):.12f}")
        print(f"sentence_{i}_peak {max(bits):.12f}")
    print(f"perplexity {2 ** (sum(everything) / len(everything)):.12f}")


main()
