"""Forward pass of a small two-layer intent classifier."""

import math

W1 = [[0.62, -1.1, 0.35], [-0.48, 0.27, 0.91], [1.05, 0.44, -0.73], [0.19, -0.86, -0.52]]
B1 = [0.1, -0.25, 0.05, 0.4]
W2 = [[0.8, -0.55, 0.31, -0.9], [-0.42, 1.2, 0.07, 0.33], [0.15, -0.38, -0.96, 0.71]]
B2 = [0.02, -0.11, 0.09]
INPUTS = [[0.9, -1.3, 0.4], [-0.7, 0.2, 1.8], [1.6, 1.1, -0.5], [-1.2, -0.8, -1.4], [0.1, 0.3, 0.2]]


def dense(weights, biases, x):
    return [
        sum(w * v for w, v in zip(row, x, strict=True)) + b
        for row, b in zip(weights, biases, strict=True)
    ]


def gelu(x):
    return 0.5 * x * (1 + math.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


def softmax(logits):
    top = max(logits)
    exps = [math.exp(z - top) for z in logits]
    total = sum(exps)
    return [e / total for e in exps]


for i, x in enumerate(INPUTS):
    hidden = [gelu(h) for h in dense(W1, B1, x)]
    print(f"query {i}:", softmax(dense(W2, B2, hidden)))
