import math

NAMES = ["bonds", "property", "equity", "gold"]
RETURNS = [0.032, 0.054, 0.081, 0.027]
RISKS = [0.047, 0.113, 0.172, 0.149]
CORRELATION = 0.28


def main():
    weights = [1 / risk for risk in RISKS]
    total = sum(weights)
    for i in range(len(weights)):
        weights[i] /= total
    expected = 0.0
    for i, w in enumerate(weights):
        expected += w * RETURNS[i]
        print(f"{NAMES[i]} weight {w}")
    variance = 0.0
    for i in range(len(weights)):
        for j in range(len(weights)):
            rho = 1.0 if i == j else CORRELATION
            variance += weights[i] * weights[j] * RISKS[i] * RISKS[j] * rho
    risk = math.sqrt(variance)
    print(f"expected {expected}")
    print(f"risk {risk}")
    print(f"sharpe {(expected - 0.015) / risk}")


main()
