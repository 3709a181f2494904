"""Predict concrete strength from the mix with one hidden layer."""

from pathlib import Path

import numpy as np

HIDDEN = 5
EPOCHS = 150
RATE = 0.05
MOMENTUM = 0.85
DECAY = 0.002
TRAIN = 40

data = np.loadtxt(Path(__file__).with_name("mixes.csv"), delimiter=",", skiprows=1)
data[:, 3] = np.log(data[:, 3])
mean = data[:TRAIN].mean(axis=0)
std = data[:TRAIN].std(axis=0)
scaled = (data - mean) / std
x, y = scaled[:TRAIN, :4], scaled[:TRAIN, 4]

w1 = 0.4 * np.sin(1.7 * np.arange(1, 4 * HIDDEN + 1)).reshape(HIDDEN, 4)
b1 = np.zeros(HIDDEN)
w2 = 0.4 * np.cos(2.3 * np.arange(1, HIDDEN + 1))
b2 = np.zeros(1)
params = [w1, b1, w2, b2]
velocities = [np.zeros_like(p) for p in params]


def forward(inputs):
    hidden = np.tanh(inputs @ w1.T + b1)
    return hidden, hidden @ w2 + b2


for epoch in range(EPOCHS):
    hidden, output = forward(x)
    error = output - y
    if epoch % 25 == 0:
        print(f"loss_epoch{epoch}", np.mean(error**2))
    d_output = 2 * error / TRAIN
    d_hidden = np.outer(d_output, w2) * (1 - hidden**2)
    grads = [
        d_hidden.T @ x + DECAY * w1,
        d_hidden.sum(axis=0),
        hidden.T @ d_output + DECAY * w2,
        d_output.sum(),
    ]
    for param, velocity, grad in zip(params, velocities, grads, strict=True):
        velocity *= MOMENTUM
        velocity -= RATE * grad
        param += velocity

predicted = forward(scaled[TRAIN:, :4])[1] * std[4] + mean[4]
for i, value in enumerate(predicted):
    print(f"test_mix{i}_mpa", value)
misses = predicted - data[TRAIN:, 4]
print("test_rmse", np.sqrt(np.mean(misses**2)))
print("test_bias", misses.mean())
print("hidden_weight_norm", np.linalg.norm(w1))
