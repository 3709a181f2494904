import math
import re

STARS = [("HX-1", "B2Ve", 6.1), ("HX-2", "B8IIIe", 7.4), ("HX-3", "G2V", 8.2),
         ("HX-4", "M4Ve", 10.3), ("HX-5", "K5Ve", 9.6), ("HX-6", "A0V", 5.8),
         ("HX-7", "O9Ie", 6.9), ("HX-8", "K1III", 7.7)]
EMISSION = re.compile(r"[IV]+e")


def exposure(magnitude, emission):
    seconds = 20 * 10 ** (0.4 * (magnitude - 6))
    return seconds * 1.8 if emission else seconds


def combined(magnitudes):
    return -2.5 * math.log10(sum(10 ** (-0.4 * m) for m in magnitudes))


targets, night = [], 0
for name, spectrum, magnitude in STARS:
    emission = EMISSION.search(spectrum) is not None
    night += exposure(magnitude, emission) + 45
    if emission:
        targets.append((name, magnitude))
print("stars:", len(STARS))
print("emission targets:", " ".join(n for n, _ in targets))
print("target magnitude:", combined([m for _, m in targets]))
print("field magnitude:", combined([s[2] for s in STARS]))
print("minutes needed:", night / 60)
