"""Bateman solution for radon and its short-lived daughters; times in minutes."""
import math

# Name, half-life, share of decays that feed the next member, alpha energy in MeV.
CHAIN = [("radon", 5505.8, 1.0, 5.49), ("polonium", 3.098, 0.9998, 6.00),
         ("lead", 26.8, 1.0, 0.0), ("bismuth", 19.9, 0.9998, 7.69)]
RATES = [math.log(2) / member[1] for member in CHAIN]
INITIAL_BQ = [850.0, 120.0, 40.0, 0.0]


def transfer(source, target, t):
    rates = RATES[source:target + 1]
    feed = math.prod(RATES[k] * CHAIN[k][2] for k in range(source, target))
    total = 0.0
    for i, rate in enumerate(rates):
        total += math.exp(-rate * t) / math.prod(r - rate for j, r in enumerate(rates) if j != i)
    return feed * total


def activity(n, t):
    return RATES[n] * sum(INITIAL_BQ[s] / RATES[s] * transfer(s, n, t) for s in range(n + 1))


def equilibrium_factor(t):
    shares = (0.105, 0.516, 0.379)
    return sum(w * activity(n, t) for n, w in enumerate(shares, 1)) / activity(0, t)


def peak_time(n):
    low, high = 1.0, 900.0
    for _ in range(60):
        mid = (low + high) / 2
        if activity(n - 1, mid) * CHAIN[n - 1][2] > activity(n, mid):
            low = mid
        else:
            high = mid
    return low


def alpha_energy(minutes):
    power = lambda t: sum(activity(n, t) * m[3] for n, m in enumerate(CHAIN))
    return sum(60 * power(k + 0.5) for k in range(minutes)) * 1.602e-4


for label, t in (("early", 8.0), ("middle", 45.0), ("late", 200.0)):
    for n, member in enumerate(CHAIN):
        print(f"{label}_{member[0]} {activity(n, t):.8f}")
    print(f"{label}_equilibrium {equilibrium_factor(t):.11f}")
for n in range(1, len(CHAIN)):
    print(f"peak_{CHAIN[n][0]} {peak_time(n):.8f}")
print(f"alpha_nanojoules {alpha_energy(90):.6f}")
