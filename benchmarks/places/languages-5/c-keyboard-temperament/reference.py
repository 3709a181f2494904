"""Compares historical keyboard temperaments by their thirds and beat rates."""
import math

A4 = 415.0
# Fractions of a Pythagorean comma taken from each fifth, from E flat upwards.
TEMPERAMENTS = {
    "werckmeister": [0, 0, 0, 1 / 4, 1 / 4, 1 / 4, 0, 0, 1 / 4, 0, 0],
    "vallotti": [0, 0, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 0, 0, 0],
    "kellner": [0, 0, 0, 0.2, 0.2, 0.2, 0.2, 0, 0.2, 0, 0],
    "meantone": [0.229] * 11,
}
KEY_USE = [14, 1, 11, 6, 4, 12, 1, 13, 2, 8, 9, 2]


def cents(ratio):
    return 1200 * math.log2(ratio)


def build_scale(narrowing):
    comma = cents(3 ** 12 / 2 ** 19)
    scale = [0.0] * 12
    note, pitch = 3, 0.0
    for fraction in narrowing:
        note = (note + 7) % 12
        pitch += cents(3 / 2) - fraction * comma
        scale[note] = pitch
    return [(value - scale[0]) % 1200 for value in scale]


def frequency(scale, midi):
    octave, note = divmod(midi, 12)
    return A4 * 2 ** (octave - 5 + (scale[note] - scale[9]) / 1200)


def third_errors(scale):
    return [(scale[(i + 4) % 12] - scale[i]) % 1200 - cents(5 / 4) for i in range(12)]


def beat_rate(scale, low, steps, upper, lower):
    return abs(lower * frequency(scale, low + steps) - upper * frequency(scale, low))


def main():
    for name, narrowing in TEMPERAMENTS.items():
        scale = build_scale(narrowing)
        errors = third_errors(scale)
        weighted = sum(w * e * e for w, e in zip(KEY_USE, errors)) / sum(KEY_USE)
        fifths = sum(beat_rate(scale, low, 7, 3, 2) for low in range(53, 65))
        print(f"{name} middle c {frequency(scale, 60):#.10g}")
        print(f"{name} worst third {max(errors):#.10g}")
        print(f"{name} rms third {math.sqrt(weighted):#.10g}")
        print(f"{name} beats f-a {beat_rate(scale, 53, 4, 5, 4):#.10g}")
        print(f"{name} mean fifth beats {fifths / 12:#.10g}")


main()
