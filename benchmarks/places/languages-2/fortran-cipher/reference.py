"""Encipher a message with a repeating key, then recover the key from letter counts."""
MESSAGE = ("The harbour lights were lit at seven, and the little boats came in one after another "
           "on the evening tide. Nets were spread to dry along the stone wall, and the smell of "
           "salt and tar drifted into the narrow streets.")
KEY = "reef"
ENGLISH = [8.2, 1.5, 2.8, 4.3, 12.7, 2.2, 2.0, 6.1, 7.0, 0.15, 0.77, 4.0, 2.4,
           6.7, 7.5, 1.9, 0.095, 6.0, 6.3, 9.1, 2.8, 0.98, 2.4, 0.15, 2.0, 0.074]


def histogram(codes):
    return [codes.count(letter) for letter in range(26)]


def coincidence(codes):
    n = len(codes)
    return 26 * sum(c * (c - 1) for c in histogram(codes)) / (n * (n - 1))


def misfit(codes, shift):
    seen = histogram([(c - shift) % 26 for c in codes])
    expected = [len(codes) * share / 100 for share in ENGLISH]
    return sum((s - e) ** 2 / e for s, e in zip(seen, expected))


def spell(codes):
    return "".join(chr(c + 97) for c in codes)


plain = [ord(c) - 97 for c in MESSAGE.lower() if c.isalpha()]
cipher = [(p + ord(KEY[i % len(KEY)]) - 97) % 26 for i, p in enumerate(plain)]
print(f"letters: {len(cipher)}")
print(f"cipher start: {spell(cipher[:24])}")

scores = {}
for period in range(1, 7):
    scores[period] = sum(coincidence(cipher[k::period]) for k in range(period)) / period
    print(f"period {period} coincidence: {scores[period]:.8f}")
period = max(scores, key=scores.get)

found = []
for k in range(period):
    fits = [misfit(cipher[k::period], shift) for shift in range(26)]
    found.append(fits.index(min(fits)))
    print(f"column {k + 1} misfit: {min(fits):.6f}")
print(f"key: {spell(found)}")
