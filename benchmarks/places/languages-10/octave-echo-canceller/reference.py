"""A normalised LMS line echo canceller with a Geigel double-talk detector."""
import math

ECHO_PATH = [0.0, 0.21, -0.13, 0.07, 0.035, -0.018]
TAPS = 8
SAMPLES = 400
STEP = 0.45
LEAK = 0.9995
HANGOVER = 12


def far_end():
    seed, level, signal = 4711, 0.0, []
    for _ in range(SAMPLES):
        seed = (seed * 171) % 30269
        level = 0.6 * level + (seed / 30269 - 0.5)
        signal.append(level)
    return signal


def microphone(far):
    signal = []
    for n in range(SAMPLES):
        echo = sum(h * far[n - k] for k, h in enumerate(ECHO_PATH) if n >= k)
        talk = 0.7 * math.cos(0.37 * n) if 220 <= n < 270 else 0.0
        signal.append(echo + talk + 0.002 * math.sin(1.9 * n))
    return signal


def cancel(far, mic):
    weights, recent = [0.0] * TAPS, [0.0] * TAPS
    residual, hold, frozen = [], 0, 0
    for x, d in zip(far, mic):
        recent = [x] + recent[:-1]
        error = d - sum(w * u for w, u in zip(weights, recent))
        residual.append(error)
        hold = HANGOVER if abs(d) > 0.5 * max(abs(u) for u in recent) else max(hold - 1, 0)
        if hold:
            frozen += 1
            continue
        gain = STEP * error / (0.01 + sum(u * u for u in recent))
        weights = [LEAK * w + gain * u for w, u in zip(weights, recent)]
    return weights, residual, frozen


def power_db(signal):
    return 10 * math.log10(sum(v * v for v in signal) / len(signal))


def main():
    far = far_end()
    mic = microphone(far)
    weights, residual, frozen = cancel(far, mic)
    for block in range(5):
        part = slice(80 * block, 80 * (block + 1))
        print(f"block {block} enhancement {power_db(mic[part]) - power_db(residual[part]):.10g}")
    for k, w in enumerate(weights):
        print(f"tap {k} weight {w:.10g}")
    target = ECHO_PATH + [0.0] * (TAPS - len(ECHO_PATH))
    print(f"misalignment {power_db([w - h for w, h in zip(weights, target)]) - power_db(target):.10g}")
    print(f"return loss {power_db(far[:200]) - power_db(mic[:200]):.10g}")
    print(f"frozen samples {frozen}")


main()
