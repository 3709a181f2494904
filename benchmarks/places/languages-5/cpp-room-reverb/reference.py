"""Reverberation times of a hall, and a Schroeder reverb tuned to them."""
import math

RATE = 4000
VOLUME = 1450.0
BANDS = [250, 1000, 4000]
AIR = [0.0001, 0.0011, 0.0066]
SURFACES = [(210.0, [0.11, 0.07, 0.07]), (210.0, [0.35, 0.62, 0.55]),
            (340.0, [0.03, 0.04, 0.07]), (65.0, [0.31, 0.72, 0.65])]
COMB_MS = [29.7, 37.1, 41.1, 43.7]
ALLPASS = [(5.0, 0.7), (1.7, 0.62)]

def eyring(band):
    area = sum(s for s, _ in SURFACES)
    mean = sum(s * a[band] for s, a in SURFACES) / area
    return 0.161 * VOLUME / (-area * math.log(1 - mean) + 4 * AIR[band] * VOLUME)

def comb(signal, ms, rt60, damping):
    delay = round(ms * RATE / 1000)
    gain = 10 ** (-3 * delay / (rt60 * RATE))
    line, low, out = [0.0] * delay, 0.0, []
    for i, x in enumerate(signal):
        y = line[i % delay]
        low = y * (1 - damping) + low * damping
        line[i % delay] = x + gain * low
        out.append(y)
    return out

def allpass(signal, ms, gain):
    delay = round(ms * RATE / 1000)
    out = []
    for i, x in enumerate(signal):
        past = signal[i - delay] + gain * out[i - delay] if i >= delay else 0.0
        out.append(past - gain * x)
    return out

def response(rt60, damping):
    click = [1.0] + [0.0] * 2999
    wet = [sum(taps) / 4 for taps in zip(*(comb(click, ms, rt60, damping) for ms in COMB_MS))]
    for ms, gain in ALLPASS:
        wet = allpass(wet, ms, gain)
    return wet

def measures(wet):
    energy = [x * x for x in wet]
    total = sum(energy)
    early = sum(energy[:RATE * 80 // 1000])
    centre = sum(i * e for i, e in enumerate(energy)) / total / RATE
    return [("energy", total), ("clarity", 10 * math.log10(early / (total - early))),
            ("centre", centre), ("peak", max(abs(x) for x in wet))]

for band, hertz in enumerate(BANDS):
    rt60 = eyring(band)
    print(f"{hertz}Hz rt60 {rt60:.11g}")
    for label, value in measures(response(rt60, 0.1 + 0.15 * band)):
        print(f"{hertz}Hz {label} {value:.11g}")
