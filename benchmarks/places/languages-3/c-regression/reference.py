"""Ridge regression of crop yield on standardised field measurements."""
import numpy as np

NAMES = ["nitrogen", "water", "sunshine"]
DATA = np.array([
    [80, 410, 6.1, 5.2],
    [95, 380, 6.8, 5.6],
    [120, 455, 5.9, 6.7],
    [60, 300, 7.4, 3.9],
    [140, 520, 6.3, 7.8],
    [105, 340, 7.9, 5.9],
    [70, 490, 5.2, 4.8],
    [130, 365, 7.1, 6.4],
    [88, 435, 6.6, 6.1],
    [112, 475, 7.0, 7.3],
])

features, target = DATA[:, :3], DATA[:, 3]
z = (features - features.mean(axis=0)) / features.std(axis=0)
y = target - target.mean()

for alpha in (0.0, 0.5, 4.0):
    inverse = np.linalg.inv(z.T @ z + alpha * np.eye(3))
    beta = inverse @ z.T @ y
    residual = y - z @ beta
    leverage = np.diag(z @ inverse @ z.T) + 1 / len(y)
    sse = residual @ residual
    press = np.sum((residual / (1 - leverage)) ** 2)
    for name, value in zip(NAMES, beta):
        print(f"alpha {alpha:.1f} {name}: {value:.5f}")
    print(f"alpha {alpha:.1f} r squared: {1 - sse / (y @ y):.5f}")
    print(f"alpha {alpha:.1f} press: {press:.5f}")
    print(f"alpha {alpha:.1f} durbin watson: {np.sum(np.diff(residual) ** 2) / sse:.5f}")
    print(f"alpha {alpha:.1f} largest residual: {np.abs(residual).max():.5f}")
