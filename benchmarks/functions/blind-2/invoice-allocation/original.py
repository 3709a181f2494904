def allocate(cents, weights):
    if cents < 0 or any(w < 0 for w in weights) or sum(weights) == 0:
        raise ValueError("invalid allocation")
    total = sum(weights)
    shares = [cents * w // total for w in weights]
    last = max(i for i, w in enumerate(weights) if w)
    shares[last] += cents - sum(shares)
    return shares
