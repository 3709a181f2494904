"""Rescorla-Wagner and Pearce-Hall learning in classic conditioning designs."""
import math

SALIENCE = {"A": 0.45, "B": 0.3, "X": 0.2}
BETA_ON, BETA_OFF = 0.5, 0.28
# Each phase is a list of trials and the number of times it is repeated.
DESIGNS = {
    "blocking": [(["A+"], 10), (["AB+", "X+"], 6)],
    "inhibition": [(["A+", "AX-"], 12), (["BX+"], 3)],
    "extinction": [(["AB+"], 8), (["A-", "A-", "BX+"], 4)],
}


def schedule(phases):
    trials = []
    for block, repeats in phases:
        trials += block * repeats
    return [(list(t[:-1]), t.endswith("+")) for t in trials]


def rescorla_wagner(trials):
    strength = dict.fromkeys(SALIENCE, 0.0)
    errors = []
    for cues, rewarded in trials:
        error = float(rewarded) - sum(strength[c] for c in cues)
        beta = BETA_ON if rewarded else BETA_OFF
        for c in cues:
            strength[c] += SALIENCE[c] * beta * error
        errors.append(error)
    return strength, errors


def attention(trials, errors, gamma=0.35):
    alpha = dict.fromkeys(SALIENCE, 0.8)
    for (cues, _), error in zip(trials, errors):
        for c in cues:
            alpha[c] = gamma * abs(error) + (1 - gamma) * alpha[c]
    return sum(alpha.values()) / len(alpha)


def response(v):
    return 1 / (1 + math.exp(-6.0 * (max(v, 0.0) - 0.4)))


def spread(xs):
    mean = sum(xs) / len(xs)
    return math.sqrt(sum((x - mean) ** 2 for x in xs) / len(xs))


for name, phases in DESIGNS.items():
    trials = schedule(phases)
    strength, errors = rescorla_wagner(trials)
    for cue, v in strength.items():
        print(f"{name} strength_{cue} {v:.10g}")
    print(f"{name} mean_response {sum(map(response, strength.values())) / 3:.10g}")
    print(f"{name} attention {attention(trials, errors):.10g}")
    print(f"{name} error_spread {spread(errors):.10g}")
    print(f"{name} late_error {sum(abs(e) for e in errors[-4:]):.10g}")
