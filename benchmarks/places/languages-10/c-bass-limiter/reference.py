"""A soft-knee limiter on a plucked bass line, at three settings."""
import math

RATE = 4000
LENGTH = 1200
NOTES = [(0, 55.0, 0.9), (310, 82.41, 0.45), (590, 73.42, 1.1), (880, 110.0, 0.3)]
# name, threshold dB, ratio, knee dB, attack ms, release ms
PRESETS = [("gentle", -14.0, 2.5, 10.0, 12.0, 90.0), ("punchy", -18.0, 4.0, 6.0, 25.0, 45.0),
           ("brick", -9.0, 20.0, 2.0, 0.8, 30.0)]


def render():
    signal = [0.0] * LENGTH
    for start, hz, level in NOTES:
        for i in range(start, LENGTH):
            t = (i - start) / RATE
            tone = math.sin(2 * math.pi * hz * t) + 0.35 * math.sin(4 * math.pi * hz * t + 0.6)
            signal[i] += level * math.exp(-18 * t) * tone
    return signal


def decibels(x):
    return 20 * math.log10(max(abs(x), 1e-6))


def reduction(level, threshold, ratio, knee):
    over = level - threshold
    slope = 1 - 1 / ratio
    if over <= -knee / 2:
        return 0.0
    if over < knee / 2:
        return slope * (over + knee / 2) ** 2 / (2 * knee)
    return slope * over


def process(signal, threshold, ratio, knee, attack, release):
    rise, fall = (math.exp(-1000 / (ms * RATE)) for ms in (attack, release))
    makeup = 0.5 * reduction(0.0, threshold, ratio, knee)
    held, out, cuts = 0.0, [], []
    for x in signal:
        wanted = reduction(decibels(x), threshold, ratio, knee)
        pole = rise if wanted > held else fall
        held = pole * held + (1 - pole) * wanted
        out.append(math.tanh(x * 10 ** ((makeup - held) / 20)))
        cuts.append(held)
    return out, cuts


def rms(signal):
    return math.sqrt(sum(x * x for x in signal) / len(signal))


dry = render()
print(f"dry rms_db {decibels(rms(dry)):.11g}")
for name, *settings in PRESETS:
    wet, cuts = process(dry, *settings)
    print(f"{name} rms_db {decibels(rms(wet)):.11g}")
    print(f"{name} crest {max(map(abs, wet)) / rms(wet):.11g}")
    print(f"{name} deepest_cut {max(cuts):.11g}")
    print(f"{name} working_ms {sum(c > 3 for c in cuts) * 1000 / RATE:.11g}")
    print(f"{name} tail_db {decibels(rms(wet[-200:])):.11g}")
