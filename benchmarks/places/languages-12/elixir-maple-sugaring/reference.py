"""A week of maple sap, from the taps through the membrane to the evaporator."""
import math
import statistics

# night low, day high, degrees Brix of the sap, air pressure in kPa
DAYS = [
    (-6.0, 4.5, 2.4, 99.1), (-3.5, 8.0, 2.6, 98.2), (1.0, 9.5, 2.1, 96.9), (-8.0, -1.0, 2.3, 100.4),
    (-5.0, 6.5, 2.8, 99.6), (-1.5, 11.0, 2.2, 97.5), (0.5, 7.0, 1.9, 97.0), (-4.0, 5.0, 2.0, 98.8),
]
# trunk diameter in cm, number of trees
BUSH = [(22, 40), (28, 85), (36, 120), (45, 64), (58, 30), (72, 9)]
SYRUP_BRIX = 66.9


def tap_count():
    return sum(trees * min(3, (cm - 5) // 20) for cm, trees in BUSH if cm >= 25)


def sap_runs(taps):
    charge, runs = 0.3, []
    for low, high, _, _ in DAYS:
        if low < 0.0:
            charge += (1.0 - charge) * math.tanh(-low / 5.0)
        released = charge * (1.0 - math.exp(-max(high, 0.0) / 6.0))
        charge -= released
        runs.append(5.2 * taps * released)
    return runs


def density(brix):
    return 0.9982 + 0.00382 * brix + 1.75e-5 * brix ** 2


def draw_off(kpa):
    water = 1730.63 / (8.07131 - math.log10(kpa * 7.50062)) - 233.426
    return water + 2.0 * SYRUP_BRIX / (100.0 - SYRUP_BRIX)


def boil(litres, brix):
    sugar = litres * density(brix) * brix / 100.0
    concentrate = 100.0 * sugar / min(8.0, 3.5 * brix)
    syrup = 100.0 * sugar / SYRUP_BRIX
    heat = concentrate * 0.004 * 96.0 + (concentrate - syrup) * 2.257
    return syrup / density(SYRUP_BRIX), heat / (15.5 * 0.45)


def main():
    taps = tap_count()
    runs = sap_runs(taps)
    batches = [boil(litres, day[2]) for litres, day in zip(runs, DAYS)]
    syrup = sum(b[0] for b in batches)
    print("taps", taps)
    for n, (day, batch) in enumerate(zip(DAYS, batches), 1):
        if batch[0] > 0.0:
            print(f"day{n} syrup_litres {batch[0]:.10f}")
            print(f"day{n} draw_off_celsius {draw_off(day[3]):.10f}")
    print(f"sap_per_syrup {sum(runs) / syrup:.10f}")
    print(f"wood_kg {sum(b[1] for b in batches):.10f}")
    print(f"run_spread {statistics.stdev(runs):.10f}")


main()
