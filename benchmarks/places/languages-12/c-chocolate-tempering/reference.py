"""Cocoa butter crystal forms through a tempering cycle, and the flow of the melt."""
import math

# melting point, growth rate per minute, best undercooling for forms III, IV and V
FORMS = [(25.5, 0.90, 6.0), (28.4, 0.45, 4.0), (33.8, 0.11, 6.5)]
# name, jacket temperature, minutes
STAGES = [("cool", 24.0, 14), ("hold", 27.0, 8), ("reheat", 31.5, 6), ("mould", 18.0, 9)]
SHEAR = [(2.0, 27.9), (5.0, 39.6), (10.0, 56.8), (20.0, 84.1), (50.0, 160.3)]
DT = 0.1


def form_rate(form, temp, amount, liquid):
    melt, speed, best = form
    under = melt - temp
    if under <= 0.0:
        return 0.6 * under * amount
    bell = math.exp(-((under - best) / 3.0) ** 2)
    return speed * bell * (amount + 0.004) * liquid


def step(temp, solids, jacket):
    liquid = 1.0 - sum(solids)
    rates = [form_rate(f, temp, s, liquid) for f, s in zip(FORMS, solids)]
    latent = 24.0 * sum(rates)
    for i in range(len(solids) - 1):
        ripened = 0.05 * solids[i] / (i + 1)
        rates[i] -= ripened
        rates[i + 1] += ripened
    solids = [max(0.0, s + DT * r) for s, r in zip(solids, rates)]
    return temp + DT * ((jacket - temp) / 3.2 + latent), solids


def casson_fit():
    xs = [math.sqrt(rate) for rate, _ in SHEAR]
    ys = [math.sqrt(stress) for _, stress in SHEAR]
    mx, my = sum(xs) / len(xs), sum(ys) / len(ys)
    slope = sum((x - mx) * (y - my) for x, y in zip(xs, ys)) / sum((x - mx) ** 2 for x in xs)
    return slope ** 2, (my - slope * mx) ** 2


def main():
    plastic, yield_stress = casson_fit()
    print(f"plastic_viscosity {plastic:.11g}")
    print(f"yield_stress {yield_stress:.11g}")
    temp, solids = 45.0, [0.0, 0.0, 0.0]
    for name, jacket, minutes in STAGES:
        for _ in range(round(minutes / DT)):
            temp, solids = step(temp, solids, jacket)
        total = sum(solids)
        print(f"{name} temperature {temp:.11g}")
        print(f"{name} solid_percent {100.0 * total:.11g}")
        print(f"{name} stable_share {solids[-1] / total:.11g}")
        print(f"{name} viscosity {plastic * (1.0 - total / 0.62) ** -1.55:.11g}")


main()
