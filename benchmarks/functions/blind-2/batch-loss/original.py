def batch_means(losses, batch_size):
    if batch_size < 1:
        raise ValueError("batch size must be positive")
    means = []
    for start in range(0, len(losses), batch_size):
        batch = losses[start:start + batch_size]
        means.append(sum(batch) / len(batch))
    return means
