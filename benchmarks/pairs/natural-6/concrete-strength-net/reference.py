"""Predict concrete strength from the mix with a one-hidden-layer network."""

from pathlib import Path

import numpy as np

HIDDEN = 6
EPOCHS = 300
RATE = 0.05
MOMENTUM = 0.9
DECAY = 1e-3
TRAIN = 50

data = np.loadtxt(Path(__file__).with_name("mixes.csv"), delimiter=",", skiprows=1)
data[:, 3] = np.log(data[:, 3])
mean, std = data[:TRAIN].mean(axis=0), data[:TRAIN].std(axis=0)
scaled = (data - mean) / std
x, y = scaled[:TRAIN, :4], scaled[:TRAIN, 4]

w1 = 0.5 * np.sin(np.arange(1, 4 * HIDDEN + 1) ** 2).reshape(4, HIDDEN)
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
    d_out = 2 * error / TRAIN
    d_hidden = np.outer(d_out, w2) * (1 - hidden**2)
    grads = [
        x.T @ d_hidden + DECAY * w1,
        d_hidden.sum(axis=0),
        hidden.T @ d_out + DECAY * w2,
        d_out.sum(),
    ]
    for param, step, grad in zip(params, velocity, grads, strict=True):
        step *= MOMENTUM
        step -= RATE * grad
        param += step

predicted = forward(scaled[TRAIN:, :4])[1] * std[4] + mean[4]
for i, strength in enumerate(predicted):
    print(f"strength_{i}", strength)
print("test_rmse", np.sqrt(np.mean((predicted - data[TRAIN:, 4]) ** 2)))
print("input_weight_norm", np.linalg.norm(w1))
