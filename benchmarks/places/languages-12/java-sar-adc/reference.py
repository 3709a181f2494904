"""Linearity of a six-bit successive-approximation converter with mismatched capacitors."""
import math

VREF = 2.5
OFFSET = 0.0031
CAPS = [1.021, 1.968, 4.055, 7.912, 16.14, 31.77]  # least significant first
DUMMY = 0.987
CODES = 2 ** len(CAPS)


def dac(code):
    switched = sum(c for bit, c in enumerate(CAPS) if code >> bit & 1)
    return VREF * switched / (sum(CAPS) + DUMMY)


def convert(volts):
    code = 0
    for bit in reversed(range(len(CAPS))):
        trial = code | 1 << bit
        if volts + OFFSET >= dac(trial):
            code = trial
    return code


def linearity():
    edges = [dac(code) - OFFSET for code in range(1, CODES)]
    lsb = (edges[-1] - edges[0]) / (len(edges) - 1)
    dnl = [(b - a) / lsb - 1 for a, b in zip(edges, edges[1:])]
    inl = [(e - edges[0]) / lsb - i for i, e in enumerate(edges)]
    return lsb, dnl, inl


def sinad(amplitude, cycles, n=256):
    phases = [2 * math.pi * cycles * i / n for i in range(n)]
    codes = [convert(VREF / 2 + amplitude * math.sin(p + 0.3)) for p in phases]
    mean = sum(codes) / n
    re = 2 / n * sum(c * math.cos(p) for c, p in zip(codes, phases))
    im = 2 / n * sum(c * math.sin(p) for c, p in zip(codes, phases))
    signal = (re * re + im * im) / 2
    total = sum((c - mean) ** 2 for c in codes) / n
    return 10 * math.log10(signal / (total - signal))


def main():
    lsb, dnl, inl = linearity()
    print(f"step size: {lsb:#.10g}")
    print(f"worst dnl: {max(dnl, key=abs):#.10g}")
    print(f"worst inl: {max(inl, key=abs):#.10g}")
    print(f"rms inl: {math.sqrt(sum(x * x for x in inl) / len(inl)):#.10g}")
    print(f"narrow codes: {sum(x < -0.05 for x in dnl)}")
    for name, volts in [("low", 0.21), ("middle", 1.246), ("high", 2.38)]:
        print(f"{name} code: {convert(volts)}")
    for name, amplitude, cycles in [("loud", 1.22, 13), ("quiet", 0.31, 29), ("clipped", 1.4, 7)]:
        db = sinad(amplitude, cycles)
        print(f"{name} sinad: {db:#.10g}")
        print(f"{name} effective bits: {(db - 1.76) / 6.02:#.10g}")


main()
