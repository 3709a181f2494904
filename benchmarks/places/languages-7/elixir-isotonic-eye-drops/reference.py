"""Work out the salt that makes compounded eye drops isotonic with tears."""
import math

# molar mass, molar freezing-point depression, particles per molecule
SOLUTES = {"atropine": (694.8, 4.3, 2.6), "boric": (61.8, 1.9, 1.0), "zinc": (287.5, 2.0, 1.4),
           "pilocarpine": (244.7, 3.4, 1.8), "phenylephrine": (203.7, 3.4, 1.8), "edetate": (372.2, 4.3, 2.6)}
# name, volume in ml, per cent weight in volume of each solute
ORDERS = [("mydriatic", 15, {"atropine": 1.0, "boric": 0.45, "edetate": 0.1}),
          ("astringent", 30, {"zinc": 0.25, "phenylephrine": 0.12, "boric": 1.1}),
          ("miotic", 25, {"pilocarpine": 2.0, "edetate": 0.05}),
          ("strong", 10, {"phenylephrine": 2.5, "boric": 0.6})]
SALINE = 0.009
OVERAGE = 1.1


def salt_equivalent(solute):
    mass, depression, _ = SOLUTES[solute]
    return 17 * depression / mass


def grams(volume, formula):
    return {s: percent * volume * OVERAGE / 100 for s, percent in formula.items()}


def salt_to_add(batch, weights):
    present = sum(g * salt_equivalent(s) for s, g in weights.items())
    return max(0.0, SALINE * batch - present), present / SALINE


def weighable(amount):
    return math.floor(amount * 200 + 0.5) / 200


def freezing_point(batch, weights, salt):
    drop = sum(SOLUTES[s][1] * g / SOLUTES[s][0] for s, g in weights.items())
    return -(drop + 3.4 * salt / 58.44) * 1000 / batch


def osmolarity(batch, weights, salt):
    osmoles = sum(SOLUTES[s][2] * g / SOLUTES[s][0] for s, g in weights.items())
    return (osmoles + 1.86 * salt / 58.44) * 1e6 / batch


def main():
    errors = []
    for name, volume, formula in ORDERS:
        batch = volume * OVERAGE
        weights = grams(volume, formula)
        exact, isotonic_volume = salt_to_add(batch, weights)
        salt = weighable(exact)
        strength = osmolarity(batch, weights, salt)
        errors.append(strength - 290)
        print(f"{name} isotonic volume: {isotonic_volume:.10f}")
        print(f"{name} salt mg: {1000 * salt:.10f}")
        print(f"{name} freezing point: {freezing_point(batch, weights, salt):.10f}")
        print(f"{name} osmolarity: {strength:.10f}")
    print(f"largest departure: {max(errors, key=abs):.10f}")
    print(f"rms departure: {math.sqrt(sum(e * e for e in errors) / len(errors)):.10f}")


main()
