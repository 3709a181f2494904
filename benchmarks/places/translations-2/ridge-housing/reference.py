import numpy as np

X = np.array([
    [52.0, 2, 31], [75.0, 3, 12], [98.0, 4, 8], [61.0, 2, 45],
    [120.0, 5, 3], [84.0, 3, 22], [45.0, 1, 50], [105.0, 4, 17],
])
y = np.array([148.0, 231, 305, 152, 392, 240, 101, 310])


def standardise(m):
    return (m - m.mean(axis=0)) / m.std(axis=0)


def fit(z, target, alpha=0.1, rate=0.1, steps=150):
    w = np.zeros(z.shape[1])
    bias = target.mean()
    for _ in range(steps):
        residual = z @ w + bias - target
        w = w - rate * (z.T @ residual / len(target) + alpha * w)
    return w, bias


z = standardise(X)
weights, bias = fit(z, y)
rmse = np.sqrt(np.mean((z @ weights + bias - y) ** 2))
print(f"bias: {bias:.4f}")
for name, w in zip(["area", "rooms", "age"], weights):
    print(f"weight {name}: {w:.4f}")
print(f"rmse: {rmse:.4f}")
