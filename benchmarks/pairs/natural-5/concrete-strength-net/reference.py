"""Predict concrete cube strength from the mix with a one-hidden-layer network."""

import numpy as np

HIDDEN = 5
EPOCHS = 200
RATE = 0.05
MOMENTUM = 0.8
DECAY = 1e-3
N_TRAIN = 40

cement, water, ash, age, strength = np.loadtxt("cubes.csv", delimiter=",", skiprows=1).T
raw = np.column_stack([water / cement, ash / cement, np.log(age)])
low, high = raw[:N_TRAIN].min(axis=0), raw[:N_TRAIN].max(axis=0)
inputs = 2 * (raw - low) / (high - low) - 1
centre, spread = strength[:N_TRAIN].mean(), strength[:N_TRAIN].std()
x, y = inputs[:N_TRAIN], (strength[:N_TRAIN] - centre) / spread

w1 = 0.5 * np.sin(np.arange(1, 3 * HIDDEN + 1) ** 2).reshape(3, HIDDEN)
b1 = np.zeros(HIDDEN)
w2 = 0.4 * np.cos(np.arange(1, HIDDEN + 1))
b2 = np.zeros(1)
params = [w1, b1, w2, b2]
velocities = [np.zeros_like(p) for p in params]


def forward(batch):
    hidden = np.tanh(batch @ w1 + b1)
    return hidden, hidden @ w2 + b2


for epoch in range(EPOCHS):
    hidden, output = forward(x)
    error = output - y
    if epoch % 40 == 0:
        print(f"loss_epoch{epoch}", np.mean(error**2))
    d_output = 2 * error / N_TRAIN
    d_hidden = np.outer(d_output, w2) * (1 - hidden**2)
    grads = [
        x.T @ d_hidden + DECAY * w1,
        d_hidden.sum(axis=0),
        hidden.T @ d_output + DECAY * w2,
        d_output.sum(),
    ]
    for param, velocity, grad in zip(params, velocities, grads, strict=True):
        velocity[...] = MOMENTUM * velocity - RATE * grad
        param += velocity

predicted = forward(inputs[N_TRAIN:])[1] * spread + centre
residual = predicted - strength[N_TRAIN:]
for i, value in enumerate(predicted):
    print(f"holdout{i}_mpa", value)
print("holdout_rmse", np.sqrt(np.mean(residual**2)))
print("holdout_bias", residual.mean())
print("input_weight_norm", np.linalg.norm(w1))
