import math

hours = [0.5, 1.1, 1.6, 2.2, 2.6, 3.3, 3.7, 4.2, 4.9, 5.4]
passed = [0, 0, 1, 0, 0, 1, 0, 1, 1, 1]


def sigmoid(z):
    return 1 / (1 + math.exp(-z))


centre = sum(hours) / len(hours)
scale = math.sqrt(sum((h - centre) ** 2 for h in hours) / len(hours))
x = [(h - centre) / scale for h in hours]
weight, bias, rate = 0.1, -0.2, 0.6
for _ in range(25):
    gaps = [sigmoid(weight * v + bias) - y for v, y in zip(x, passed)]
    gradient = sum(g * v for g, v in zip(gaps, x)) / len(x) + 0.05 * weight
    weight -= rate * gradient
    bias -= rate * sum(gaps) / len(x)

chances = [sigmoid(weight * v + bias) for v in x]
loss = -sum(math.log(p if y == 1 else 1 - p) for p, y in zip(chances, passed)) / len(x)
correct = sum((p > 0.5) == (y == 1) for p, y in zip(chances, passed))
print(f"weight {weight:.9f}")
print(f"bias {bias:.9f}")
print(f"loss {loss:.9f}")
print("correct", correct)
