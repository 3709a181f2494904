"""Bitterness of a pale ale by the Tinseth and Rager formulas."""
import math

VOLUME_L = 23.0
BOIL_GRAVITY = 1.062
# name, grams, alpha acid %, minutes boiled, months stored, form
HOPS = [
    ("magnum", 18, 13.2, 60, 14, "pellet"),
    ("centennial", 25, 9.8, 25, 8, "leaf"),
    ("cascade", 40, 6.1, 10, 3, "pellet"),
    ("citra", 35, 12.4, 5, 11, "plug"),
]
FORM_FACTOR = {"pellet": 1.1, "plug": 1.02}


def aged_alpha(alpha, months):
    rate = -math.log(1 - 0.32) / 6
    return alpha * math.exp(-rate * 0.27 * months)


def tinseth(minutes, gravity):
    bigness = 1.65 * 0.000125 ** (gravity - 1)
    return bigness * (1 - math.exp(-0.04 * minutes)) / 4.15


def rager(minutes, gravity):
    percent = 18.11 + 13.86 * math.tanh((minutes - 31.32) / 18.27)
    return percent / 100 / (1 + max(0.0, (gravity - 1.05) / 0.2))


def whirlpool_minutes(duration):
    total = 0.0
    for minute in range(1, duration + 1):
        kelvin = 319.55 + 53.7 * math.exp(-0.021 * minute)
        total += 2.39e11 * math.exp(-9773 / kelvin)
    return total


def ibu(model, hop, extra):
    _, grams, alpha, minutes, months, form = hop
    mg_per_l = grams * aged_alpha(alpha, months) * 10 / VOLUME_L
    return mg_per_l * model(minutes + extra, BOIL_GRAVITY) * FORM_FACTOR.get(form, 1.0)


def main():
    extra = whirlpool_minutes(20)
    print(f"whirlpool_minutes {extra:.10f}")
    for hop in HOPS:
        print(f"{hop[0]}_tinseth {ibu(tinseth, hop, extra):.10f}")
        print(f"{hop[0]}_rager {ibu(rager, hop, extra):.10f}")
    total = sum(ibu(tinseth, hop, extra) for hop in HOPS)
    late = sum(ibu(tinseth, hop, extra) for hop in HOPS if hop[3] <= 10)
    print(f"total_ibu {total:.10f}")
    print(f"late_share {late / total:.10f}")
    print(f"bu_gu {total / ((BOIL_GRAVITY - 1) * 1000):.10f}")


main()
