"""16-QAM over a channel with phase drift and an echo, with an LMS equaliser."""
import cmath
import math

MESSAGE = b"Calling all stations on this net"
GRAY = [-3, -1, 3, 1]
SCALE = math.sqrt(10)
TRAINING = 24
# name, gain, phase, drift per symbol, echo, LMS step
CHANNELS = [("cable", 0.9, 0.15, 0.0005, 0.08, 0.12), ("radio", 0.7, -0.5, 0.004, 0.22, 0.2),
            ("fading", 1.2, 0.8, -0.012, -0.35, 0.07)]

def modulate(data):
    nibbles = [n for byte in data for n in (byte >> 4, byte & 15)]
    return [complex(GRAY[n >> 2], GRAY[n & 3]) / SCALE for n in nibbles]

def transmit(symbols, gain, phase, drift, echo):
    received, previous = [], 0j
    for n, symbol in enumerate(symbols):
        hum = cmath.rect(0.04, 2.4 * n)
        received.append((symbol + echo * previous) * cmath.rect(gain, phase + drift * n) + hum)
        previous = symbol
    return received

def nearest_level(x):
    return max(-3, min(3, 2 * math.floor(x * SCALE / 2) + 1)) / SCALE

def decide(z):
    return complex(nearest_level(z.real), nearest_level(z.imag))

def equalise(received, sent, step):
    taps, window, out = [1 + 0j, 0j, 0j], [0j] * 3, []
    for n, sample in enumerate(received):
        window = [sample] + window[:-1]
        y = sum(w * x for w, x in zip(taps, window))
        error = (sent[n] if n < TRAINING else decide(y)) - y
        taps = [w + step * error * x.conjugate() for w, x in zip(taps, window)]
        out.append(y)
    return out, taps

def evm(got, sent):
    pairs = list(zip(got, sent))[TRAINING:]
    return 100 * math.sqrt(sum(abs(g - s) ** 2 for g, s in pairs) / sum(abs(s) ** 2 for _, s in pairs))

sent = modulate(MESSAGE)
for name, gain, phase, drift, echo, step in CHANNELS:
    received = transmit(sent, gain, phase, drift, echo)
    out, taps = equalise(received, sent, step)
    print(f"{name} raw evm {evm(received, sent):.10f}")
    print(f"{name} equalised evm {evm(out, sent):.10f}")
    print(f"{name} main tap gain {abs(taps[0]):.10f}")
    print(f"{name} main tap phase {cmath.phase(taps[0]):.10f}")
    print(f"{name} symbol errors {sum(abs(decide(y) - s) > 0.1 for y, s in zip(out, sent))}")
