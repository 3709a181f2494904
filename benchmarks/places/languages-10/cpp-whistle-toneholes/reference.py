"""Tuning of a six-hole tin whistle, from the input impedance of its bore."""
import cmath
import math

BORE, LENGTH, WALL = 0.0064, 0.262, 0.0009
WINDOW = 0.026  # length added by the mouth
HOLES = [(0.112, 0.0026), (0.132, 0.0030), (0.153, 0.0029), (0.178, 0.0025), (0.196, 0.0037), (0.223, 0.0031)]
FINGERINGS = [("d", "xxxxxx", 74), ("e", "xxxxxo", 76), ("fis", "xxxxoo", 78), ("g", "xxxooo", 79),
              ("a", "xxoooo", 81), ("b", "xooooo", 83), ("c", "oxxooo", 84)]
SPEED = 331.3 * math.sqrt(1 + 24 / 273.15)


def along_tube(z, hz, length):
    loss = 3e-5 * math.sqrt(hz) / BORE
    t = cmath.tanh(complex(loss, 2 * math.pi * hz / SPEED + loss) * length)
    return (z + t) / (1 + z * t)


def hole_admittance(k, radius, is_open):
    ratio = (radius / BORE) ** 2
    if is_open:
        chimney = WALL + radius * (1.4 - 0.58 * ratio)
        return ratio / complex(0.25 * (k * radius) ** 2, k * chimney)
    return 1j * ratio * math.tan(k * WALL)


def impedance(hz, pattern):
    k = 2 * math.pi * hz / SPEED
    z = complex(0.25 * (k * BORE) ** 2, 0.6133 * k * BORE)
    here = LENGTH
    for (place, radius), finger in reversed(list(zip(HOLES, pattern))):
        z = along_tube(z, hz, here - place)
        z = 1 / (1 / z + hole_admittance(k, radius, finger == "o"))
        here = place
    return along_tube(z, hz, here + WINDOW)


def resonance(pattern, guess):
    a, b = guess * 0.98, guess * 1.02
    for _ in range(20):
        fa, fb = impedance(a, pattern).imag, impedance(b, pattern).imag
        a, b = b, b - fb * (b - a) / (fb - fa)
        if abs(b - a) < 1e-8:
            break
    return b


errors = []
for name, pattern, midi in FINGERINGS:
    target = 440 * 2 ** ((midi - 69) / 12)
    hz = resonance(pattern, target)
    errors.append(1200 * math.log2(hz / target))
    print(f"{name} hz {hz:.10g}")
    print(f"{name} cents {errors[-1]:.10g}")
    print(f"{name} damping {abs(impedance(hz, pattern)):.10g}")
print(f"spread {max(errors) - min(errors):.10g}")
