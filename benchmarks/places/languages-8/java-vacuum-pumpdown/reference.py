import bisect
import math

# inlet pressure in mbar against speed in l/s
PUMP_CURVE = [(0.001, 0.2), (0.01, 2.1), (0.1, 4.6), (1.0, 5.8), (30.0, 6.3), (1100.0, 5.5)]
# name, volume in l, wall area in cm2, leak in mbar l/s, pipes as (bore, length) in cm
RIGS = [("belljar", 45, 7200, 2e-4, [(2.5, 120)]),
        ("coater", 160, 31000, 1.5e-3, [(4.0, 80), (2.5, 45)]),
        ("loadlock", 12, 2900, 5e-5, [(1.6, 150), (2.5, 30), (1.0, 8)])]


def pump_speed(p):
    i = bisect.bisect_right([q for q, _ in PUMP_CURVE], p) - 1
    (p0, s0), (p1, s1) = PUMP_CURVE[i], PUMP_CURVE[i + 1]
    return s0 + (s1 - s0) * math.log(p / p0) / math.log(p1 / p0)


def conductance(bore, length, p):
    viscous = 135 * bore ** 4 / length * p
    blend = (1 + 192 * bore * p) / (1 + 237 * bore * p)
    molecular = 12.1 * bore ** 3 / (length + 4 / 3 * bore)
    return viscous + molecular * blend


def effective_speed(pipes, p):
    return 1 / (1 / pump_speed(p) + sum(1 / conductance(d, l, p / 2) for d, l in pipes))


def gas_load(area, leak, seconds):
    return leak + 2e-7 * area * (3600 / (seconds + 60)) ** 0.7


def pump_down(volume, area, leak, pipes, target):
    p, t, steps = 1013.0, 0.0, 60
    ratio = (target / p) ** (1 / steps)
    for _ in range(steps):
        mid = p * math.sqrt(ratio)
        net = effective_speed(pipes, mid) - gas_load(area, leak, t) / mid
        t -= volume / net * math.log(ratio)
        p *= ratio
    return t


def base_pressure(area, leak, pipes, seconds):
    p = 0.05
    for _ in range(25):
        p = math.sqrt(p * (0.001 + gas_load(area, leak, seconds) / effective_speed(pipes, p)))
    return p


for name, volume, area, leak, pipes in RIGS:
    print(f"{name} speed {effective_speed(pipes, 0.5):.10f}")
    print(f"{name} rough_s {pump_down(volume, area, leak, pipes, 5.0):.10f}")
    print(f"{name} crossover_s {pump_down(volume, area, leak, pipes, 0.08):.10f}")
    print(f"{name} base_ubar {1000 * base_pressure(area, leak, pipes, 7200):.10f}")
