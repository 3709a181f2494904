"""In-plane stiffness and first-ply failure of a symmetric carbon laminate."""
import math

E1, E2, G12, NU12 = 138000.0, 9400.0, 5600.0, 0.31
XT, XC, YT, YC, SHEAR = 1950.0, 1350.0, 52.0, 210.0, 86.0
PLIES = [(0, 0.25), (35, 0.125), (-50, 0.125), (90, 0.19), (20, 0.15)]
LOAD = [310.0, -85.0, 46.0]


def apply(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector)) for row in matrix]


def inverse(m):
    cof = [[m[(i + 1) % 3][(j + 1) % 3] * m[(i + 2) % 3][(j + 2) % 3]
            - m[(i + 1) % 3][(j + 2) % 3] * m[(i + 2) % 3][(j + 1) % 3] for i in range(3)] for j in range(3)]
    det = sum(m[0][k] * cof[k][0] for k in range(3))
    return [[value / det for value in row] for row in cof]


def ply_stiffness():
    d = 1 - NU12 ** 2 * E2 / E1
    return [[E1 / d, NU12 * E2 / d, 0.0], [NU12 * E2 / d, E2 / d, 0.0], [0.0, 0.0, G12]]


def strain_rotation(degrees):
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [[c * c, s * s, c * s], [s * s, c * c, -c * s], [-2 * c * s, 2 * c * s, c * c - s * s]]


def membrane_stiffness(q):
    total = [[0.0] * 3 for _ in range(3)]
    for angle, thickness in PLIES:
        t = strain_rotation(angle)
        for i in range(3):
            for j in range(3):
                total[i][j] += 2 * thickness * sum(t[k][i] * q[k][n] * t[n][j] for k in range(3) for n in range(3))
    return total


def reserve_factor(s1, s2, s12):
    f11, f22 = 1 / (XT * XC), 1 / (YT * YC)
    a = f11 * s1 ** 2 + f22 * s2 ** 2 + (s12 / SHEAR) ** 2 - math.sqrt(f11 * f22) * s1 * s2
    b = (1 / XT - 1 / XC) * s1 + (1 / YT - 1 / YC) * s2
    return (math.sqrt(b * b + 4 * a) - b) / (2 * a)


def main():
    q = ply_stiffness()
    compliance = inverse(membrane_stiffness(q))
    height = 2 * sum(thickness for _, thickness in PLIES)
    for i, name in enumerate(("Ex", "Ey", "Gxy")):
        print(f"{name} {1 / (height * compliance[i][i]):.11g}")
    print(f"poisson {-compliance[0][1] / compliance[0][0]:.11g}")
    strain = apply(compliance, LOAD)
    reserves = []
    for number, (angle, _) in enumerate(PLIES, 1):
        stress = apply(q, apply(strain_rotation(angle), strain))
        reserves.append(reserve_factor(*stress))
        print(f"ply {number} stress {stress[0]:.11g} {stress[1]:.11g} {stress[2]:.11g}")
        print(f"ply {number} reserve {reserves[-1]:.11g}")
    print(f"failure load {min(reserves) * LOAD[0]:.11g}")


main()
