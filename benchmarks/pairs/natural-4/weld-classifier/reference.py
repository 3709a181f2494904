"""Train a one-hidden-layer network to flag defective welds."""

from pathlib import Path

import numpy as np

HIDDEN = 6
EPOCHS = 200
RATE = 0.2
MOMENTUM = 0.8
DECAY = 1e-3
N_TRAIN = 60


def forward(params, x):
    hidden = np.tanh(x @ params["w1"] + params["b1"])
    logits = hidden @ params["w2"] + params["b2"]
    return hidden, 1 / (1 + np.exp(-logits))


def log_loss(prob, y):
    return -np.mean(y * np.log(prob) + (1 - y) * np.log(1 - prob))


def gradients(params, x, y):
    hidden, prob = forward(params, x)
    d_out = (prob - y) / len(y)
    d_hidden = np.outer(d_out, params["w2"]) * (1 - hidden**2)
    return {
        "w1": x.T @ d_hidden + DECAY * params["w1"],
        "b1": d_hidden.sum(axis=0),
        "w2": hidden.T @ d_out + DECAY * params["w2"],
        "b2": d_out.sum(),
    }


data = np.loadtxt(Path(__file__).with_name("welds.csv"), delimiter=",", skiprows=1)
features, target = data[:, :3], data[:, 3]
features = (features - features[:N_TRAIN].mean(axis=0)) / features[:N_TRAIN].std(axis=0)
x_train, x_test = features[:N_TRAIN], features[N_TRAIN:]
y_train, y_test = target[:N_TRAIN], target[N_TRAIN:]

params = {
    "w1": 0.6 * np.sin(np.arange(1, 3 * HIDDEN + 1) ** 2).reshape(3, HIDDEN),
    "b1": np.linspace(-0.5, 0.5, HIDDEN),
    "w2": 0.4 * np.cos(np.arange(1, HIDDEN + 1)),
    "b2": 0.0,
}
velocity = dict.fromkeys(params, 0.0)
for epoch in range(1, EPOCHS + 1):
    for name, grad in gradients(params, x_train, y_train).items():
        velocity[name] = MOMENTUM * velocity[name] - RATE * grad
        params[name] = params[name] + velocity[name]
    if epoch % 25 == 0:
        print(f"loss_epoch{epoch}", log_loss(forward(params, x_train)[1], y_train))

_, prob = forward(params, x_test)
print("test_loss", log_loss(prob, y_test))
print("test_accuracy", np.mean((prob > 0.5) == y_test))
print("w1_norm", np.linalg.norm(params["w1"]))
print("output_bias", params["b2"])
for i, p in enumerate(prob[:5]):
    print(f"test_prob{i}", p)
