"""Size a flexible road pavement for the axle loads that it will carry."""
import math

# Name, vehicles a day, yearly growth, axle groups as (kips, axles).
FLEET = [("bus", 140, 0.01, [(11.0, 1), (21.5, 1)]),
         ("tipper", 260, 0.025, [(13.2, 1), (36.0, 2)]),
         ("tanker", 95, 0.018, [(12.0, 1), (33.5, 2), (44.0, 3)]),
         ("van", 1900, 0.04, [(3.6, 1), (5.8, 1)])]
# Name, subgrade bearing ratio, design years, normal deviate of reliability.
SITES = [("marsh", 2.5, 20, -1.645), ("terrace", 7.0, 25, -1.282), ("ridge", 16.0, 30, -1.037)]
INITIAL, TERMINAL, LANE_SHARE = 4.2, 2.5, 0.45
LOSS = math.log10((INITIAL - TERMINAL) / (INITIAL - 1.5))


def shape(load, axles, sn):
    return 0.4 + 0.081 * (load + axles) ** 3.23 / ((sn + 1) ** 5.19 * axles ** 3.23)


def equivalence(load, axles, sn):
    log_ratio = (4.79 * math.log10(19 / (load + axles)) + 4.33 * math.log10(axles)
                 + LOSS / shape(load, axles, sn) - LOSS / shape(18, 1, sn))
    return 10 ** -log_ratio


def demand(years, sn):
    total = 0.0
    for _, daily, growth, groups in FLEET:
        passes = 365 * daily * ((1 + growth) ** years - 1) / growth
        total += passes * sum(equivalence(load, axles, sn) for load, axles in groups)
    return total * LANE_SHARE


def capacity(sn, modulus, deviate):
    return (0.45 * deviate + 9.36 * math.log10(sn + 1) - 0.2
            + LOSS / (0.4 + 1094 / (sn + 1) ** 5.19) + 2.32 * math.log10(modulus) - 8.07)


def design(cbr, years, deviate):
    modulus = 1500 * cbr if cbr <= 10 else 2555 * cbr ** 0.64
    sn = 3.0
    for _ in range(40):
        sn += 0.8 * (math.log10(demand(years, sn)) - capacity(sn, modulus, deviate))
    return sn


def layers(sn):
    asphalt = max(math.ceil(2 * 0.55 * sn / 0.44) / 2, 4.0)
    return asphalt, (sn - 0.44 * asphalt) / (0.14 * 0.9)


for name, _, _, groups in FLEET:
    print(f"{name} truck factor: {sum(equivalence(w, n, 5.0) for w, n in groups):.11g}")
for name, cbr, years, deviate in SITES:
    sn = design(cbr, years, deviate)
    asphalt, base = layers(sn)
    print(f"{name} structural number: {sn:.10f}")
    print(f"{name} million axles: {demand(years, sn) / 1e6:.10f}")
    print(f"{name} asphalt mm: {25.4 * asphalt:.8f}")
    print(f"{name} base mm: {25.4 * base:.8f}")
