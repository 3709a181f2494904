"""A three-phase mains PLL that rides through a phase jump and a frequency step."""
import math
import statistics

RATE = 2000.0
NOMINAL = 50.0
SAMPLES = 600
DAMPING = 0.707
BANDWIDTH = 18.0
MAX_PULL = 45.0


def grid_angle(t):
    jump = math.radians(25) if t >= 0.1 else 0.0
    return 2 * math.pi * (NOMINAL * t - 0.8 * max(0.0, t - 0.2)) + 0.3 + jump


def clarke(angle):
    shifted = [angle - 2 * math.pi * k / 3 for k in range(3)]
    a, b, c = (gain * math.cos(x) + 0.03 * math.cos(5 * x) for gain, x in zip((1.0, 0.96, 1.02), shifted))
    return (2 * a - b - c) / 3, (b - c) / math.sqrt(3)


def wrap(angle):
    return (angle + math.pi) % (2 * math.pi) - math.pi


def track():
    natural = 2 * math.pi * BANDWIDTH
    kp, ki = 2 * DAMPING * natural, natural ** 2
    theta = integral = 0.0
    errors, frequencies = [], []
    for n in range(SAMPLES):
        angle = grid_angle(n / RATE)
        alpha, beta = clarke(angle)
        q = (beta * math.cos(theta) - alpha * math.sin(theta)) / math.hypot(alpha, beta)
        integral += ki * q / RATE
        pull = max(-MAX_PULL, min(MAX_PULL, kp * q + integral))
        omega = 2 * math.pi * NOMINAL + pull
        errors.append(math.degrees(wrap(angle - theta)))
        frequencies.append(omega / (2 * math.pi))
        theta = wrap(theta + omega / RATE)
    return errors, frequencies


def main():
    errors, frequencies = track()
    for k, name in enumerate(["start", "jump", "step"]):
        error = errors[200 * k:200 * (k + 1)]
        settled = frequencies[200 * k:200 * (k + 1)][-80:]
        print(f"{name} rms error {math.sqrt(sum(e * e for e in error) / len(error)):.10g}")
        print(f"{name} undershoot {min(error):.10g}")
        print(f"{name} unlocked samples {sum(abs(e) > 1.0 for e in error)}")
        print(f"{name} frequency {statistics.fmean(settled):.10g}")
        print(f"{name} jitter {statistics.pstdev(settled):.10g}")


main()
