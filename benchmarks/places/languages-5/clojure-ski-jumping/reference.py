"""Points for a two-round ski jumping contest on a large hill."""
import math

K_POINT, METRE_VALUE = 120.0, 1.8
SENSOR_WEIGHTS = [0.2, 0.45, 0.35]
# distance, gates below the start gate, head wind at three sensors, judges' marks
JUMPS = {
    "aalto": [(131.7, 0, [0.62, 0.91, 0.47], [18.5, 19.0, 18.5, 18.0, 19.5]),
              (126.2, 1, [-0.33, -0.58, 0.12], [18.0, 18.0, 17.5, 18.5, 18.0])],
    "berger": [(118.9, 0, [-0.84, -1.12, -0.67], [17.0, 17.5, 16.5, 17.5, 18.0]),
               (134.4, 2, [0.21, 0.38, 0.73], [19.0, 19.5, 19.0, 20.0, 18.5])],
    "kato": [(137.3, -1, [1.41, 1.27, 0.96], [16.0, 17.5, 17.0, 15.5, 17.0]),
             (122.8, 0, [0.08, -0.26, -0.49], [18.5, 17.5, 18.0, 18.0, 19.0])],
    "novak": [(124.6, 1, [0.17, 0.05, -0.11], [18.0, 18.5, 19.0, 17.5, 18.5]),
              (115.1, 2, [-1.23, -0.95, -1.38], [16.5, 17.0, 17.0, 16.0, 17.5])],
}


def distance_points(metres):
    measured = math.floor(metres * 2) / 2
    return 60 + METRE_VALUE * (measured - K_POINT)


def style_points(marks):
    return sum(sorted(marks)[1:-1])


def compensation(gates, winds):
    wind = sum(w * v for w, v in zip(SENSOR_WEIGHTS, winds))
    factor = 10.8 if wind > 0 else 16.2
    return gates * 0.62 * 7.56 - factor * wind


def jump_points(jump):
    metres, gates, winds, marks = jump
    return distance_points(metres) + style_points(marks) + compensation(gates, winds)


def spread(values):
    mean = sum(values) / len(values)
    return math.sqrt(sum((v - mean) ** 2 for v in values) / (len(values) - 1))


def main():
    totals = []
    for name, jumps in JUMPS.items():
        points = [jump_points(jump) for jump in jumps]
        totals.append(sum(points))
        for number, value in enumerate(points, 1):
            print(f"{name} round {number} {value:.9f}")
        print(f"{name} total {totals[-1]:.9f}")
    first, second = sorted(totals, reverse=True)[:2]
    print(f"lead in metres {(first - second) / METRE_VALUE:.10f}")
    print(f"spread of totals {spread(totals):.10f}")
    disagreement = max(spread(jump[3]) for jumps in JUMPS.values() for jump in jumps)
    print(f"widest judging spread {disagreement:.11f}")


main()
