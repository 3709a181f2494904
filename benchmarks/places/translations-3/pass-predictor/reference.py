import math

DATA = [
    (0.5, 0), (1.0, 0), (1.5, 0), (2.0, 1), (2.5, 0),
    (3.0, 1), (3.5, 0), (4.0, 1), (4.5, 1), (5.0, 1),
]


def sigmoid(z):
    return 1 / (1 + math.exp(-z))


def train(data, rate, epochs):
    weight = bias = 0.0
    for _ in range(epochs):
        grad = [0.0, 0.0]
        for hours, passed in data:
            error = sigmoid(weight * hours + bias) - passed
            grad[0] += error * hours
            grad[1] += error
        weight -= rate * grad[0] / len(data)
        bias -= rate * grad[1] / len(data)
    return weight, bias


weight, bias = train(DATA, 0.3, 60)
correct = sum((sigmoid(weight * h + bias) > 0.5) == bool(p) for h, p in DATA)
print(f"weight: {weight:.4f}")
print(f"bias: {bias:.4f}")
print("correct:", correct)
print(f"chance at 3 hours: {sigmoid(weight * 3 + bias):.4f}")
