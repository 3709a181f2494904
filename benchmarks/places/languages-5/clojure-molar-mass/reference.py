"""Parses chemical formulas and works out masses and a reaction's yield."""
import re
from collections import Counter

WEIGHTS = {"H": 1.00794, "C": 12.0107, "N": 14.0067, "O": 15.9994, "Al": 26.981538,
           "P": 30.973762, "S": 32.065, "K": 39.0983, "Ca": 40.078, "Fe": 55.845}
COMPOUNDS = [("alum", "KAl(SO4)2.12H2O"), ("caffeine", "C8H10N4O2"),
             ("apatite", "Ca5(PO4)3OH"), ("prussian", "Fe4(Fe(CN)6)3"),
             ("mohr", "(NH4)2Fe(SO4)2.6H2O")]
# formula, coefficient, grams at hand
REACTANTS = [("Ca(OH)2", 3, 41.0), ("H3PO4", 2, 33.5)]


def parse_unit(text):
    stack = [Counter()]
    for symbol, digits in re.findall(r"([A-Z][a-z]?|[()])(\d*)", text):
        count = int(digits or 1)
        if symbol == "(":
            stack.append(Counter())
        elif symbol == ")":
            for element, n in stack.pop().items():
                stack[-1][element] += n * count
        else:
            stack[-1][symbol] += count
    return stack[0]


def parse(formula):
    atoms = Counter()
    for part in formula.split("."):
        digits, unit = re.fullmatch(r"(\d*)(.*)", part).groups()
        for element, n in parse_unit(unit).items():
            atoms[element] += n * int(digits or 1)
    return atoms


def mass(atoms):
    return sum(WEIGHTS[element] * n for element, n in atoms.items())


def main():
    for name, formula in COMPOUNDS:
        atoms = parse(formula)
        shares = sorted((100 * WEIGHTS[e] * n / mass(atoms) for e, n in atoms.items()), reverse=True)
        print(f"{name} atoms {sum(atoms.values())}")
        print(f"{name} mass {mass(atoms):.8f}")
        print(f"{name} top two percent {sum(shares[:2]):.9f}")
    extent = min(grams / (k * mass(parse(f))) for f, k, grams in REACTANTS)
    left = sum(grams - extent * k * mass(parse(f)) for f, k, grams in REACTANTS)
    print(f"extent {extent:.11f}")
    print(f"left over {left:.10f}")
    print(f"product {0.87 * extent * mass(parse('Ca3(PO4)2')):.10f}")


main()
