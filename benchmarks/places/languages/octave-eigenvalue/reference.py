import math

MATRIX = [[4.2, 1.1, -0.6, 0.3], [0.7, 3.1, 0.9, -0.4],
          [-0.2, 1.4, 2.5, 0.8], [0.5, -0.3, 1.2, 1.7]]


def multiply(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector)) for row in matrix]


def length(vector):
    return math.sqrt(sum(v * v for v in vector))


vector = [1.0, 0.5, -0.25, 0.75]
for _ in range(12):
    product = multiply(MATRIX, vector)
    shifted = [p - 0.8 * v for p, v in zip(product, vector)]
    size = length(shifted)
    vector = [s / size for s in shifted]

product = multiply(MATRIX, vector)
value = sum(v * p for v, p in zip(vector, product))
residual = length([p - value * v for p, v in zip(product, vector)])
bound = max(sum(abs(a) for a in row) for row in MATRIX)
print(f"eigenvalue {value:.9f}")
print(f"residual {residual:.9f}")
print(f"bound {bound:.9f}")
for i, component in enumerate(vector):
    print(f"component{i} {component:.9f}")
