"""Encrypt a passage with a repeating key and recover the key from letter counts."""
from collections import Counter

PLAIN = ("The tide rose over the stones at the end of the street, and the sailors tied their "
         "boats to the iron rings set in the sea wall, then sat near the stove to hear the rain.")
KEY = "reef"
ENGLISH = [8.2, 1.5, 2.8, 4.3, 12.7, 2.2, 2.0, 6.1, 7.0, 0.2, 0.8, 4.0, 2.4,
           6.7, 7.5, 1.9, 0.1, 6.0, 6.3, 9.1, 2.8, 1.0, 2.4, 0.2, 2.0, 0.1]


def encode(text):
    return [ord(c) - 97 for c in text.lower() if c.isalpha()]


def decode(codes):
    return "".join(chr(c + 97) for c in codes)


def shift(codes, key, sign):
    return [(c + sign * key[i % len(key)]) % 26 for i, c in enumerate(codes)]


def coincidence(codes):
    n = len(codes)
    return sum(k * (k - 1) for k in Counter(codes).values()) / (n * (n - 1))


def misfit(codes):
    counts = Counter(codes)
    total = 0.0
    for letter, percent in enumerate(ENGLISH):
        expected = len(codes) * percent / 100
        total += (counts[letter] - expected) ** 2 / expected
    return total


secret = shift(encode(PLAIN), encode(KEY), 1)
scores = {p: sum(coincidence(secret[i::p]) for i in range(p)) / p for p in range(1, 7)}
period = max(scores, key=scores.get)
key = [min(range(26), key=lambda k: misfit(shift(secret[i::period], [k], -1))) for i in range(period)]
recovered = shift(secret, key, -1)
print(f"cipher {decode(secret[:32])}")
for p, value in scores.items():
    print(f"period {p} index {value:.8f}")
print(f"key {decode(key)}")
print(f"plain {decode(recovered[:32])}")
print(f"misfit {misfit(recovered):.6f}")
