"""Bubble point, dew point and isothermal flash of an ideal mixture."""
import math

# name, mole fraction, Antoine A, B, C (mmHg, Celsius), latent heat in kJ/mol
FEED = [
    ("pentane", 0.15, 6.87632, 1075.78, 233.205, 25.8),
    ("hexane", 0.30, 6.91058, 1189.64, 226.280, 28.9),
    ("benzene", 0.20, 6.90565, 1211.033, 220.790, 30.7),
    ("toluene", 0.35, 6.95464, 1344.80, 219.482, 33.2),
]
PRESSURE, FLOW = 950.0, 120.0


def k_values(t):
    return [10 ** (a - b / (t + c)) / PRESSURE for _, _, a, b, c, _ in FEED]


def find_root(f, low, high):
    for _ in range(60):
        middle = (low + high) / 2
        if f(low) * f(middle) <= 0:
            high = middle
        else:
            low = middle
    return (low + high) / 2


def imbalance(ks, vapour):
    return sum(row[1] * (k - 1) / (1 + vapour * (k - 1)) for row, k in zip(FEED, ks))


def flash(t):
    ks = k_values(t)
    vapour = find_root(lambda v: imbalance(ks, v), 0.0, 1.0)
    xs = [row[1] / (1 + vapour * (k - 1)) for row, k in zip(FEED, ks)]
    return vapour, xs, [k * x for k, x in zip(ks, xs)]


def minimum_stages(t, recovery):
    ks = k_values(t)
    return 2 * math.log(recovery / (1 - recovery)) / math.log(ks[2] / ks[3]) - 1


def main():
    bubble = find_root(lambda t: imbalance(k_values(t), 0), 20.0, 150.0)
    dew = find_root(lambda t: imbalance(k_values(t), 1), 20.0, 150.0)
    drum = bubble + 0.45 * (dew - bubble)
    vapour, xs, ys = flash(drum)
    print(f"bubble point {bubble:.9f}")
    print(f"dew point {dew:.9f}")
    print(f"vapour fraction {vapour:.11f}")
    for row, x, y in zip(FEED, xs, ys):
        print(f"{row[0]} liquid {x:.11f}")
        print(f"{row[0]} vapour {y:.11f}")
    latent = sum(y * row[5] for row, y in zip(FEED, ys))
    duty = FLOW * (vapour * latent + 0.172 * (drum - 25)) / 3.6
    print(f"duty kw {duty:.8f}")
    print(f"minimum stages {minimum_stages(drum, 0.98):.10f}")


main()
