"""Isometric contractions of a Hill-type muscle on an elastic tendon."""
import math

MAX_FORCE = 850.0
FIBRE_OPT = 0.085
TENDON_SLACK = 0.24
PENNATION = math.radians(14.0)
DT = 0.0002


def tendon_force(length):
    strain = (length - TENDON_SLACK) / TENDON_SLACK
    if strain <= 0.0:
        return 0.0
    if strain < 0.02:
        return 625.0 * strain ** 2
    return 0.25 + 25.0 * (strain - 0.02)


def fibre_velocity(load, capacity):
    ratio = load / capacity
    if ratio <= 1.0:
        return -8.0 * (1.0 - ratio) / (1.0 + ratio / 0.3)
    return min(1.5, 1.2 * (ratio - 1.0))


def contract(rate_hz, pulses, stretch):
    width = FIBRE_OPT * math.sin(PENNATION)
    fibre = FIBRE_OPT * stretch
    total = TENDON_SLACK + math.sqrt(fibre ** 2 - width ** 2)
    period = round(1.0 / (rate_hz * DT))
    activation, forces = 0.0, []
    for step in range(2500):
        drive = 1.0 if step // period < pulses and step % period < 25 else 0.0
        tau = 0.012 if drive > activation else 0.045
        activation += DT * (drive - activation) / tau
        along = math.sqrt(fibre ** 2 - width ** 2)
        force = tendon_force(total - along)
        overlap = math.exp(-((fibre / FIBRE_OPT - 1.0) / 0.45) ** 2)
        capacity = max(activation, 0.01) * overlap
        fibre += DT * FIBRE_OPT * fibre_velocity(force * fibre / along, capacity)
        forces.append(MAX_FORCE * force)
    return forces


def describe(name, forces):
    peak = max(forces)
    top = forces.index(peak)
    half = next(i for i in range(top, len(forces)) if forces[i] < peak / 2)
    rise = max(b - a for a, b in zip(forces, forces[1:])) / DT
    print(f"{name} peak_force {peak:.10g}")
    print(f"{name} half_relaxation_ms {(half - top) * DT * 1000:.10g}")
    print(f"{name} force_rate {rise:.10g}")
    print(f"{name} impulse {sum(forces) * DT:.10g}")


for label, rate, count, stretch in [("twitch", 10, 1, 1.0), ("unfused", 18, 4, 1.1),
                                    ("tetanus", 90, 20, 1.15), ("short", 60, 12, 0.8)]:
    describe(label, contract(rate, count, stretch))
