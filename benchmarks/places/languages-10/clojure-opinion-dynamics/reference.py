"""Opinions in a village meeting, where people listen only to views near their own."""
import math

START = [-0.92, -0.71, -0.55, -0.38, -0.12, 0.03, 0.21, 0.34, 0.58, 0.77, 0.95]
STUBBORN = [0.6, 0.1, 0.25, 0.05, 0.15, 0.3, 0.1, 0.2, 0.05, 0.35, 0.7]
BROADCAST, ROUNDS = 0.45, 12


def listen(own, opinions, reach, airtime):
    voices = [(1 - (abs(x - own) / reach) ** 2, x) for x in opinions if abs(x - own) < reach]
    if abs(BROADCAST - own) < 2 * reach:
        voices.append((airtime, BROADCAST))
    return sum(w * x for w, x in voices) / sum(w for w, _ in voices)


def meeting(reach):
    opinions = START
    for r in range(ROUNDS):
        airtime = 0.8 * math.exp(-r / 5)
        opinions = [s * first + (1 - s) * listen(own, opinions, reach, airtime)
                    for s, first, own in zip(STUBBORN, START, opinions)]
    return opinions


def camps(opinions):
    ordered = sorted(opinions)
    groups = [[ordered[0]]]
    for x in ordered[1:]:
        if x - groups[-1][-1] > 0.15:
            groups.append([])
        groups[-1].append(x)
    return groups


def mean(values):
    return sum(values) / len(values)


def polarisation(groups):
    blocs = [(len(g) / len(START), mean(g)) for g in groups]
    return sum(p ** 2.3 * q * abs(a - b) for p, a in blocs for q, b in blocs)


def main():
    for name, reach in (("narrow", 0.25), ("middling", 0.45), ("wide", 0.8)):
        final = meeting(reach)
        groups = camps(final)
        centre = mean(final)
        print(f"{name}_camps {len(groups)}")
        print(f"{name}_mean {centre:.13f}")
        print(f"{name}_spread {math.sqrt(mean([(x - centre) ** 2 for x in final])):.13f}")
        print(f"{name}_polarisation {polarisation(groups):.13f}")
        print(f"{name}_largest_move {max(abs(a - b) for a, b in zip(final, START)):.13f}")


main()
