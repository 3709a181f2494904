import math


def ndcg(relevances, k):
    if k < 1:
        raise ValueError("k must be positive")

    def dcg(grades):
        return sum(g / math.log2(i + 2) for i, g in enumerate(grades[:k]))

    ideal = dcg(sorted(relevances, reverse=True))
    return dcg(relevances) / ideal if ideal > 0 else 0.0
