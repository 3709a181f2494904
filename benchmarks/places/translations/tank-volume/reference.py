import math

HEIGHT = 4.0


def area(level):
    radius = 1.2 + 0.35 * math.sin(math.pi * level / HEIGHT)
    return math.pi * radius * radius


def simpson(f, low, high, steps):
    width = (high - low) / steps
    total = f(low) + f(high)
    for i in range(1, steps):
        weight = 4 if i % 2 else 2
        total += weight * f(low + i * width)
    return total * width / 3


full = simpson(area, 0.0, HEIGHT, 16)
print(f"capacity {full:.4f}")
for level in (0.5, 1.3, 2.2, 3.6):
    volume = simpson(area, 0.0, level, 8)
    print(f"level {level:.1f} volume {volume:.4f} percent {100 * volume / full:.2f}")
