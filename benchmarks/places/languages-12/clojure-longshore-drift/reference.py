"""Sand moved along a beach by a year of swell, from refraction and breaking."""
import math

G = 9.81
BREAKER_INDEX = 0.78
# name, deep-water height, period, approach angle, days a year
CLIMATE = [
    ("summer", 0.8, 7.0, 18.0, 150),
    ("winter", 1.9, 10.5, -27.0, 95),
    ("gale", 3.4, 12.0, 35.0, 12),
]


def wavenumber(period, depth):
    omega = 2 * math.pi / period
    k = omega / math.sqrt(G * depth)
    for _ in range(12):
        t = math.tanh(k * depth)
        k -= (G * k * t - omega ** 2) / (G * t + G * k * depth * (1 - t * t))
    return k


def transform(height, period, angle, depth):
    k = wavenumber(period, depth)
    deep_speed = G * period / (2 * math.pi)
    speed = 2 * math.pi / (k * period)
    group = speed * 0.5 * (1 + 2 * k * depth / math.sinh(2 * k * depth))
    theta = math.asin(math.sin(angle) * speed / deep_speed)
    shoaling = math.sqrt(deep_speed / (2 * group))
    refraction = math.sqrt(math.cos(angle) / math.cos(theta))
    return height * shoaling * refraction, theta, group


def breaking_depth(height, period, angle):
    shallow, deep = 0.2, 12.0
    for _ in range(50):
        middle = (shallow + deep) / 2
        if transform(height, period, angle, middle)[0] > BREAKER_INDEX * middle:
            shallow = middle
        else:
            deep = middle
    return shallow


def transport(height, theta, group):
    power = 1025 * G * height ** 2 / 8 * group * math.sin(theta) * math.cos(theta)
    return 0.39 * power / ((2650 - 1025) * G * (1 - 0.4))


def main():
    volumes = []
    for name, height, period, degrees, days in CLIMATE:
        angle = math.radians(degrees)
        depth = breaking_depth(height, period, angle)
        breaker, theta, group = transform(height, period, angle, depth)
        volumes.append(transport(breaker, theta, group) * days * 86400 / 1000)
        print(f"{name}_depth {depth:.10f}")
        print(f"{name}_angle {math.degrees(theta):.10f}")
        print(f"{name}_volume {volumes[-1]:.8f}")
    print(f"net {sum(volumes):.8f}")
    print(f"gross {sum(abs(v) for v in volumes):.8f}")


main()
