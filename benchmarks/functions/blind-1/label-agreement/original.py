from collections import Counter


def cohen_kappa(first, second):
    """Cohen's kappa for two lists of class ids."""
    if not first or len(first) != len(second):
        raise ValueError("need two lists of the same non-zero length")
    n = len(first)
    observed = sum(a == b for a, b in zip(first, second)) / n
    left, right = Counter(first), Counter(second)
    chance = sum(left[c] * right[c] for c in left) / (n * n)
    return 1.0 if chance == 1 else (observed - chance) / (1 - chance)
