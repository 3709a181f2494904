"""Train a ridge logistic regression for churn and check it on held-out customers."""

import numpy as np

FEATURES = ["tenure", "monthly_fee", "tickets", "logins"]
TRAIN_ROWS = 90
EPOCHS = 60
LEARNING_RATE = 0.2
MOMENTUM = 0.8
L2 = 0.03


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def log_loss(y, p):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


data = np.loadtxt("customers.csv", delimiter=",", skiprows=1)
x, y = data[:, :-1], data[:, -1]
x[:, 3] = np.log1p(x[:, 3])
centre = x[:TRAIN_ROWS].mean(axis=0)
scale = x[:TRAIN_ROWS].std(axis=0)
x = (x - centre) / scale
x_train, x_test = x[:TRAIN_ROWS], x[TRAIN_ROWS:]
y_train, y_test = y[:TRAIN_ROWS], y[TRAIN_ROWS:]

weights = np.zeros(len(FEATURES))
velocity = np.zeros(len(FEATURES))
bias = 0.0
for epoch in range(EPOCHS):
    p = sigmoid(x_train @ weights + bias)
    if epoch % 15 == 0:
        print(f"loss_{epoch}", log_loss(y_train, p))
    residual = p - y_train
    gradient = x_train.T @ residual / TRAIN_ROWS + L2 * weights
    velocity = MOMENTUM * velocity - LEARNING_RATE * gradient
    weights += velocity
    bias -= LEARNING_RATE * residual.mean()

for name, weight in zip(FEATURES, weights, strict=True):
    print(f"weight_{name}", weight)
print("bias", bias)

scores = sigmoid(x_test @ weights + bias)
print("test_loss", log_loss(y_test, scores))
print("test_brier", np.mean((scores - y_test) ** 2))
print("test_auc", np.mean(scores[y_test == 1][:, None] > scores[y_test == 0]))
print("expected_churners", scores.sum())
