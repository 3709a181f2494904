"""Fit a one-hidden-layer network to mortar cube strengths."""

from pathlib import Path

import numpy as np

HIDDEN = 6
EPOCHS = 300
RATE = 0.04
MOMENTUM = 0.85
DECAY = 0.002
TRAIN = 48

table = np.loadtxt(Path(__file__).with_name("cubes.csv"), delimiter=",", skiprows=1)
table[:, 2] = np.log(table[:, 2])
centre = table[:TRAIN].mean(axis=0)
scale = table[:TRAIN].std(axis=0)
standard = (table - centre) / scale
x, y = standard[:TRAIN, :3], standard[:TRAIN, 3]

w1 = 0.5 * np.sin(np.arange(1, 3 * HIDDEN + 1) ** 2).reshape(3, HIDDEN)
b1 = np.zeros(HIDDEN)
w2 = 0.4 * np.cos(np.arange(1, HIDDEN + 1))
b2 = np.zeros(1)
params = [w1, b1, w2, b2]
velocity = [np.zeros_like(p) for p in params]


def forward(inputs):
    hidden = np.tanh(inputs @ w1 + b1)
    return hidden, hidden @ w2 + b2


for epoch in range(EPOCHS):
    hidden, output = forward(x)
    error = output - y
    if epoch % 50 == 0:
        print(f"loss_{epoch}", np.mean(error**2))
    d_output = 2 * error / TRAIN
    d_hidden = np.outer(d_output, w2) * (1 - hidden**2)
    grads = [
        x.T @ d_hidden + DECAY * w1,
        d_hidden.sum(axis=0),
        hidden.T @ d_output + DECAY * w2,
        d_output.sum(),
    ]
    for p, v, g in zip(params, velocity, grads, strict=True):
        v *= MOMENTUM
        v -= RATE * g
        p += v

predicted = forward(standard[TRAIN:, :3])[1] * scale[3] + centre[3]
residual = predicted - table[TRAIN:, 3]
for i, strength in enumerate(predicted):
    print(f"cube_{TRAIN + i}_mpa", strength)
print("test_rmse", np.sqrt(np.mean(residual**2)))
print("test_bias", residual.mean())
print("input_weight_norm", np.linalg.norm(w1))
