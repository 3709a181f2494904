import math


def simpson(f, a, b, panels):
    h = (b - a) / panels
    total = f(a) + f(b)
    for k in range(1, panels):
        weight = 4.0 if k % 2 == 1 else 2.0
        total += weight * f(a + k * h)
    return total * h / 3.0


def damped(decay, frequency):
    return lambda t: math.exp(-decay * t) * math.cos(frequency * t)


wave = damped(0.4, 2.2)
coarse = simpson(wave, 0.3, 3.5, 10)
fine = simpson(wave, 0.3, 3.5, 20)
refined = fine + (fine - coarse) * (1 / 15)
power = simpson(lambda t: wave(t) ** 2, 0.3, 3.5, 24)
print(f"coarse {coarse:.9f}")
print(f"fine {fine:.9f}")
print(f"refined {refined:.9f}")
print(f"rms {math.sqrt(power / 3.2):.9f}")
