"""Signal detection measures for a recognition memory experiment."""
import math

# Counts per confidence level, from "sure new" to "sure old": (targets, lures).
RATINGS = {
    "rested": ([4, 7, 9, 15, 22, 43], [38, 31, 21, 16, 9, 5]),
    "deprived": ([11, 14, 19, 21, 17, 18], [27, 26, 24, 19, 14, 10]),
    "divided": ([8, 17, 25, 16, 12, 13], [33, 30, 28, 11, 6, 0]),
}


def phi(z):
    return 0.5 * math.erfc(-z / math.sqrt(2.0))


def probit(p):
    z = 0.0
    for _ in range(30):
        density = math.exp(-z * z / 2.0) / math.sqrt(2.0 * math.pi)
        z -= (phi(z) - p) / density
    return z


def yes_rates(counts):
    total = sum(counts)
    return [(sum(counts[k:]) + 0.5) / (total + 1) for k in range(len(counts) - 1, 0, -1)]


def roc_area(hits, alarms):
    xs = [0.0] + alarms + [1.0]
    ys = [0.0] + hits + [1.0]
    return sum((xs[i] - xs[i - 1]) * (ys[i] + ys[i - 1]) / 2 for i in range(1, len(xs)))


def z_line(hits, alarms):
    xs = [probit(p) for p in alarms]
    ys = [probit(p) for p in hits]
    mx, my = sum(xs) / len(xs), sum(ys) / len(ys)
    slope = sum((x - mx) * (y - my) for x, y in zip(xs, ys)) / sum((x - mx) ** 2 for x in xs)
    return slope, my - slope * mx


def confidence(counts):
    middle = (len(counts) - 1) / 2
    return sum(n * abs(k - middle) for k, n in enumerate(counts)) / sum(counts)


for name, (targets, lures) in RATINGS.items():
    hits, alarms = yes_rates(targets), yes_rates(lures)
    zh, zf = probit(hits[2]), probit(alarms[2])
    d_prime = zh - zf
    criterion = -0.5 * (zh + zf)
    slope, intercept = z_line(hits, alarms)
    d_a = intercept * math.sqrt(2.0 / (1.0 + slope ** 2))
    for label, value in [("d_prime", d_prime), ("criterion", criterion),
                         ("beta", math.exp(d_prime * criterion)), ("area", roc_area(hits, alarms)),
                         ("slope", slope), ("d_a", d_a), ("confidence", confidence(targets))]:
        print(f"{name} {label} {value:.10g}")
