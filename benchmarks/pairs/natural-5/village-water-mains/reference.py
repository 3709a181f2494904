"""Balance a two-loop village water main with the Hardy Cross method."""

import math

GRAVITY = 9.81
VISCOSITY = 1.14e-6
ROUGHNESS = 0.26e-3

# name: (length in m, diameter in m, first guess at the flow in m3/s)
PIPES = {
    "ab": (420.0, 0.25, 0.050),
    "bc": (380.0, 0.15, 0.020),
    "ad": (310.0, 0.20, 0.035),
    "be": (290.0, 0.15, 0.018),
    "cf": (330.0, 0.10, 0.006),
    "de": (450.0, 0.15, 0.019),
    "ef": (360.0, 0.15, 0.015),
}
LOOPS = [
    [("ab", 1), ("be", 1), ("de", -1), ("ad", -1)],
    [("bc", 1), ("cf", 1), ("ef", -1), ("be", -1)],
]


def head_loss(name, flow):
    length, diameter, _ = PIPES[name]
    velocity = flow / (math.pi * diameter**2 / 4)
    reynolds = abs(velocity) * diameter / VISCOSITY
    friction = 0.25 / math.log10(ROUGHNESS / (3.7 * diameter) + 5.74 / reynolds**0.9) ** 2
    return friction * length / diameter * velocity * abs(velocity) / (2 * GRAVITY)


flows = {name: pipe[2] for name, pipe in PIPES.items()}
sweeps = 0
while sweeps < 100:
    sweeps += 1
    largest = 0.0
    for loop in LOOPS:
        imbalance = sum(sign * head_loss(name, flows[name]) for name, sign in loop)
        stiffness = sum(2 * head_loss(name, flows[name]) / flows[name] for name, _ in loop)
        correction = -imbalance / stiffness
        for name, sign in loop:
            flows[name] += sign * correction
        largest = max(largest, abs(correction))
    if largest < 1e-9:
        break

losses = {name: head_loss(name, flow) for name, flow in flows.items()}
print("sweeps", sweeps)
for name, flow in flows.items():
    print(f"flow_{name}_lps", 1000 * flow)
    print(f"loss_{name}_m", losses[name])
print("head_at_f_m", 42.0 - losses["ab"] - losses["bc"] - losses["cf"])
print("friction_kw", GRAVITY * sum(flows[name] * losses[name] for name in PIPES))
