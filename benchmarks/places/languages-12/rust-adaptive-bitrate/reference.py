"""Compare three ways for a video player to choose each segment's bitrate."""
import math

LADDER = [0.35, 0.8, 1.6, 2.9, 4.8, 7.5]
LINK = [3.1, 4.4, 6.8, 9.3, 8.7, 9.9, 5.2, 1.3, 0.62, 0.9, 2.4, 3.8, 6.1, 7.7, 2.2, 4.9, 8.4, 5.6]
COMPLEXITY = [1.0, 0.86, 1.21, 1.07, 0.78, 1.14, 0.95]
SEGMENT = 4.0
MAX_BUFFER = 18.0
LATENCY = 0.085


def highest_under(budget):
    return max([0] + [i for i, rate in enumerate(LADDER) if rate <= budget])


def choose(policy, history, buffer):
    if not history:
        return 0
    if policy == "harmonic":
        recent = history[-4:]
        return highest_under(0.9 * len(recent) / sum(1 / x for x in recent))
    if policy == "buffer":
        fill = min(max((buffer - 5.0) / 11.0, 0.0), 1.0)
        return highest_under(LADDER[0] + fill * (LADDER[-1] - LADDER[0]))
    estimate = history[0]
    for sample in history[1:]:
        estimate += 0.45 * (sample - estimate)
    return highest_under(estimate * min(buffer / 10.0, 1.15))


def play(policy):
    buffer = stalled = megabits = 0.0
    history, utilities = [], []
    for n in range(30):
        rate = LADDER[choose(policy, history, buffer)]
        size = rate * SEGMENT * COMPLEXITY[n % len(COMPLEXITY)]
        seconds = LATENCY + size / LINK[n % len(LINK)]
        stalled += max(seconds - buffer, 0.0)
        buffer = min(max(buffer - seconds, 0.0) + SEGMENT, MAX_BUFFER)
        history.append(size / seconds)
        utilities.append(math.log(rate / LADDER[0]))
        megabits += size
    jitter = sum(abs(b - a) for a, b in zip(utilities, utilities[1:]))
    score = (sum(utilities) - 0.7 * jitter - 1.3 * stalled) / len(utilities)
    return megabits / 8, stalled, jitter, buffer, score


for policy in ("harmonic", "buffer", "hybrid"):
    for label, value in zip(("megabytes", "stall_seconds", "jitter", "final_buffer", "score"), play(policy)):
        print(f"{policy}_{label} {value:.11f}")
