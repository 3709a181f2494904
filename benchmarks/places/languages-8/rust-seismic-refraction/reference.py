"""First arrivals and reflections over flat ground layers."""
import math

SPEEDS = [420.0, 1350.0, 2480.0, 4300.0]
THICKNESS = [3.5, 11.0, 24.5]
DENSITY = [1.62, 1.95, 2.28, 2.66]
OFFSETS = [6, 18, 45, 80, 150, 240]


def intercept(layer):
    total = 0.0
    for h, v in zip(THICKNESS[:layer], SPEEDS):
        total += 2 * h * math.sqrt(1 / v ** 2 - 1 / SPEEDS[layer] ** 2)
    return total


def critical_distance(layer):
    return sum(2 * h * math.tan(math.asin(v / SPEEDS[layer])) for h, v in zip(THICKNESS[:layer], SPEEDS))


def crossover(layer):
    return (intercept(layer) - intercept(layer - 1)) / (1 / SPEEDS[layer - 1] - 1 / SPEEDS[layer])


def first_arrival(offset):
    return min(offset / SPEEDS[n] + intercept(n) for n in range(len(SPEEDS)) if offset >= critical_distance(n))


def reflection_time(layer, offset):
    times = [2 * h / v for h, v in zip(THICKNESS[:layer], SPEEDS)]
    vertical = sum(times)
    rms = math.sqrt(sum(t * v ** 2 for t, v in zip(times, SPEEDS)) / vertical)
    return math.hypot(vertical, offset / rms)


def echo_db(layer):
    impedance = [v * rho for v, rho in zip(SPEEDS, DENSITY)]
    coefficients = [(b - a) / (b + a) for a, b in zip(impedance, impedance[1:])]
    through = math.prod(1 - r * r for r in coefficients[:layer - 1])
    spreading = 2 * sum(THICKNESS[:layer])
    return 20 * math.log10(through * coefficients[layer - 1] / spreading)


for layer in range(1, len(SPEEDS)):
    print(f"layer {layer} intercept ms: {1000 * intercept(layer):.10f}")
    print(f"layer {layer} critical distance: {critical_distance(layer):.10f}")
    print(f"layer {layer} crossover: {crossover(layer):.10f}")
    print(f"layer {layer} reflection ms: {1000 * reflection_time(layer, 30):.10f}")
    print(f"layer {layer} echo dB: {echo_db(layer):.10f}")
for offset in OFFSETS:
    print(f"first arrival at {offset} m: {1000 * first_arrival(offset):.10f}")
