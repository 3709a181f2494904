import math

CHANNELS = [1400.0, 1100.0, 820.0, 610.0]  # MHz
SAMPLES, DT, BINS = 480, 0.004, 16
PERIOD, TRUE_DM = 0.1437, 26.8


def delay(dm, mhz):
    return 4148.808 * dm * (mhz ** -2 - CHANNELS[0] ** -2)


def observe():
    seed, data = 2024, []
    for mhz in CHANNELS:
        flux = (mhz / 1000) ** -1.6
        row = []
        for i in range(SAMPLES):
            seed = (seed * 48271) % 2147483647
            phase = (i * DT - delay(TRUE_DM, mhz)) / PERIOD
            pulse = math.exp(9.0 * (math.cos(2 * math.pi * (phase - 0.35)) - 1))
            row.append(flux * pulse + 0.8 * (seed / 2147483647 - 0.5))
        data.append(row)
    return data


def fold(data, dm):
    sums, hits = [0.0] * BINS, [0] * BINS
    for mhz, row in zip(CHANNELS, data):
        lag = delay(dm, mhz)
        for i, value in enumerate(row):
            phase = ((i * DT - lag) / PERIOD) % 1.0
            b = int(phase * BINS)
            sums[b] += value
            hits[b] += 1
    return [s / n for s, n in zip(sums, hits)]


def significance(profile):
    quiet = sorted(profile)[:10]
    base = sum(quiet) / len(quiet)
    rms = math.sqrt(sum((q - base) ** 2 for q in quiet) / (len(quiet) - 1))
    best = 0.0
    for width in (1, 2, 4):
        for start in range(BINS):
            excess = sum(profile[(start + k) % BINS] - base for k in range(width))
            best = max(best, excess / (rms * math.sqrt(width)))
    return best


def arrival_ms(profile):
    angles = [2 * math.pi * (b + 0.5) / BINS for b in range(BINS)]
    re = sum(p * math.cos(a) for p, a in zip(profile, angles))
    im = sum(p * math.sin(a) for p, a in zip(profile, angles))
    return 1000 * PERIOD * math.atan2(im, re) / (2 * math.pi)


data = observe()
for dm in (15, 21, 27, 33, 39):
    profile = fold(data, dm)
    print(f"dm{dm} snr {significance(profile):.10f}")
    print(f"dm{dm} peak {max(profile):.12f}")
    print(f"dm{dm} arrival_ms {arrival_ms(profile):.10f}")
