"""Encrypt with a Vigenere key and look at the letter statistics."""
from collections import Counter

MESSAGE = "Meet me by the old stone bridge at seven, and bring the second set of keys with the map."
KEYS = ["LEMON", "ORCHID", "ZEBRA", "KEY"]


def letters(text):
    return [ord(char) - ord("A") for char in text.upper() if char.isalpha()]


def encrypt(codes, key):
    shifts = letters(key)
    return [(code + shifts[i % len(shifts)]) % 26 for i, code in enumerate(codes)]


def spell(codes):
    return "".join(chr(code + ord("A")) for code in codes)


def coincidence(codes):
    counts = Counter(codes)
    n = len(codes)
    return sum(c * (c - 1) for c in counts.values()) / (n * (n - 1))


def likely_period(codes):
    def matches(shift):
        return sum(a == b for a, b in zip(codes, codes[shift:]))
    return max(range(2, 11), key=matches)


plain = letters(MESSAGE)
print(f"length: {len(plain)}")
print(f"plain_coincidence: {coincidence(plain)}")
for key in KEYS:
    cipher = encrypt(plain, key)
    print(f"{key}_start: {spell(cipher[:16])}")
    print(f"{key}_end: {spell(cipher[-8:])}")
    print(f"{key}_coincidence: {coincidence(cipher)}")
    print(f"{key}_period: {likely_period(cipher)}")
