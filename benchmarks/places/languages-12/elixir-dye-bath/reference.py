"""Exhaustion of three acid dyes that compete for the sites on wool."""
import math

# name, grams per kg of wool, affinity at 60 C, rate at 60 C, activation energy in kJ/mol
DYES = [("yellow", 8.0, 3.1, 0.021, 42.0), ("red", 12.5, 5.4, 0.012, 55.0), ("blue", 5.5, 8.8, 0.007, 63.0)]
# minute and bath temperature
PROFILE = [(0, 40.0), (10, 40.0), (45, 98.0), (75, 98.0), (90, 70.0)]
LIQUOR, CAPACITY = 20.0, 48.0


def temperature(minute):
    for (t0, c0), (t1, c1) in zip(PROFILE, PROFILE[1:]):
        if minute <= t1:
            return c0 + (c1 - c0) * (minute - t0) / (t1 - t0)
    return PROFILE[-1][1]


def thermal_factor(energy, celsius):
    return math.exp(energy / 0.008314 * (1.0 / 333.15 - 1.0 / (celsius + 273.15)))


def step(fixed, celsius):
    pulls = []
    for (_, dose, affinity, _, _), q in zip(DYES, fixed):
        pulls.append(affinity * thermal_factor(-14.0, celsius) * (dose - q) / LIQUOR)
    crowding = 1.0 + sum(pulls)
    result = []
    for (_, _, _, rate, energy), q, pull in zip(DYES, fixed, pulls):
        approach = 1.0 - math.exp(-0.25 * rate * thermal_factor(energy, celsius))
        result.append(q + approach * (CAPACITY * pull / crowding - q))
    return result


def run():
    history = [[0.0] * len(DYES)]
    for minute in range(90):
        history.append(step(history[-1], temperature(minute + 0.5)))
    return history


def half_time(curve):
    half = curve[-1] / 2.0
    for minute, (a, b) in enumerate(zip(curve, curve[1:])):
        if b >= half:
            return minute + (half - a) / (b - a)


def main():
    history = run()
    for i, (name, dose, _, _, _) in enumerate(DYES):
        curve = [100.0 * row[i] / dose for row in history]
        print(f"{name} exhaustion {curve[-1]:.10f}")
        print(f"{name} at_boil {curve[45]:.10f}")
        print(f"{name} half_time {half_time(curve):.10f}")
        print(f"{name} fastest_strike {max(b - a for a, b in zip(curve, curve[1:])):.10f}")
    left = sum(dye[1] for dye in DYES) - sum(history[-1])
    print(f"effluent_mg_per_litre {1000.0 * left / LIQUOR:.10f}")


main()
