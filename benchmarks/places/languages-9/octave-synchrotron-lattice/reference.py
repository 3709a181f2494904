"""Horizontal optics of one periodic cell of a storage ring."""
import math

CELLS = 12
# length (m), focusing strength (1/m2), bend angle (degrees)
LATTICE = [(0.40, 1.35, 0), (0.65, 0, 0), (1.80, 0, 17), (0.50, 0, 0),
           (0.35, -1.20, 0), (0.90, 0, 0), (1.40, 0, 13), (0.75, 0, 0)]


def multiply(a, b):
    return [[sum(a[i][k] * b[k][j] for k in range(3)) for j in range(3)] for i in range(3)]


def element(length, strength, degrees):
    curvature = math.radians(degrees) / length
    k = strength + curvature ** 2
    if k == 0:
        return [[1, length, 0], [0, 1, 0], [0, 0, 1]]
    root = math.sqrt(abs(k))
    if k > 0:
        c, s = math.cos(root * length), math.sin(root * length) / root
    else:
        c, s = math.cosh(root * length), math.sinh(root * length) / root
    return [[c, s, curvature * (1 - c) / k], [-k * s, c, curvature * s], [0, 0, 1]]


def periodic_solution(m):
    mu = math.acos((m[0][0] + m[1][1]) / 2)
    beta = m[0][1] / math.sin(mu)
    alpha = (m[0][0] - m[1][1]) / (2 * math.sin(mu))
    det = (1 - m[0][0]) * (1 - m[1][1]) - m[0][1] * m[1][0]
    eta = ((1 - m[1][1]) * m[0][2] + m[0][1] * m[1][2]) / det
    slope = (m[1][0] * m[0][2] + (1 - m[0][0]) * m[1][2]) / det
    return mu, beta, alpha, eta, slope


def advance(m, beta, alpha):
    gamma = (1 + alpha ** 2) / beta
    (a, b, _), (c, d, _) = m[0], m[1]
    return (a * a * beta - 2 * a * b * alpha + b * b * gamma,
            -a * c * beta + (a * d + b * c) * alpha - b * d * gamma)


def main():
    maps = [element(*row) for row in LATTICE]
    cell = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    for m in maps:
        cell = multiply(m, cell)
    mu, beta, alpha, eta, slope = periodic_solution(cell)
    print(f"tune {CELLS * mu / (2 * math.pi):.10g}")
    chroma = path = widest = 0.0
    for n, (m, (length, strength, degrees)) in enumerate(zip(maps, LATTICE), 1):
        old_beta, old_eta = beta, eta
        beta, alpha = advance(m, beta, alpha)
        eta, slope = (row[0] * old_eta + row[1] * slope + row[2] for row in m[:2])
        chroma -= strength * length * (old_beta + beta) / 2
        path += math.radians(degrees) * (old_eta + eta) / 2
        widest = max(widest, math.sqrt(1.5e-7 * beta + (8e-4 * eta) ** 2))
        print(f"beta_{n} {beta:.10g}")
        print(f"eta_{n} {eta:.10g}")
    print(f"chromaticity {CELLS * chroma / (4 * math.pi):.10g}")
    print(f"compaction {path / sum(row[0] for row in LATTICE):.10g}")
    print(f"widest_mm {1000 * widest:.10g}")


main()
