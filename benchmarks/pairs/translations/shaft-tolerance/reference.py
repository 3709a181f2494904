"""Process capability of two lathes turning the same shaft."""
import math

LOWER, UPPER = 11.85, 12.15
SAMPLES = {
    "north": [12.013, 11.978, 12.041, 11.996, 12.027, 11.962, 12.008],
    "south": [12.052, 12.081, 12.019, 12.067, 12.094, 12.036, 12.048],
}


def describe(sample):
    centre = sum(sample) / len(sample)
    squares = sum((d - centre) ** 2 for d in sample)
    return centre, math.sqrt(squares / (len(sample) - 1))


for lathe, sample in SAMPLES.items():
    centre, sigma = describe(sample)
    cp = (UPPER - LOWER) / (6 * sigma)
    cpk = min(UPPER - centre, centre - LOWER) / (3 * sigma)
    print(f"{lathe} mean {centre:.4f} sigma {sigma:.4f}")
    print(f"{lathe} cp {cp:.3f} cpk {cpk:.3f}")
