"""Predict concrete strength from the mix with a one-hidden-layer network."""

from pathlib import Path

import numpy as np

HIDDEN = 6
TRAIN = 48
EPOCHS = 200
RATE = 0.05
MOMENTUM = 0.9
DECAY = 1e-3

data = np.loadtxt(Path(__file__).with_name("mixes.csv"), delimiter=",", skiprows=1)
data[:, 3] = np.log(data[:, 3])
centre = data[:TRAIN].mean(axis=0)
spread = data[:TRAIN].std(axis=0)
scaled = (data - centre) / spread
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
    hidden, out = forward(x)
    error = out - y
    if epoch % 25 == 0:
        print(f"loss_{epoch}", np.mean(error**2))
    d_out = 2 * error / TRAIN
    d_hidden = np.outer(d_out, w2) * (1 - hidden**2)
    grads = [
        x.T @ d_hidden + DECAY * w1,
        d_hidden.sum(axis=0),
        hidden.T @ d_out + DECAY * w2,
        d_out.sum(),
    ]
    for p, v, g in zip(params, velocity, grads, strict=True):
        v[:] = MOMENTUM * v - RATE * g
        p += v

predicted = forward(scaled[TRAIN:, :4])[1] * spread[4] + centre[4]
residual = predicted - data[TRAIN:, 4]
for i, value in enumerate(predicted):
    print(f"predicted_{i}", value)
print("test_rmse", np.sqrt(np.mean(residual**2)))
print("test_mae", np.abs(residual).mean())
