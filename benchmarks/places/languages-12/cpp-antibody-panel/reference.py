"""Identify red-cell antibodies from the reactions of a reagent panel."""
from math import comb

PANEL = ["D C e K k Fya Jka Jkb S", "D C e k Fyb Jkb S s", "D c E k Fya Fyb Jka s",
         "D c e k Jka S s", "C c e k Fya Jkb s", "c E e k Fyb Jka Jkb S",
         "c e K k Fyb Jka s", "c e k Fya Fyb Jkb S s", "c e k Fya Jka Jkb s",
         "D C E e k Fyb Jkb S", "D c E K Fya Jka S s", "c e k Fyb Jka Jkb s"]
PARTNER = {"C": "c", "c": "C", "E": "e", "e": "E", "Fya": "Fyb", "Fyb": "Fya",
           "Jka": "Jkb", "Jkb": "Jka", "S": "s", "s": "S"}
PER_MILLE = {"D": 850, "C": 680, "c": 800, "E": 290, "e": 980, "K": 90, "k": 998,
             "Fya": 660, "Fyb": 830, "Jka": 770, "Jkb": 740, "S": 550, "s": 890}
POINTS = {"0": 0, "w": 2, "1": 5, "2": 8, "3": 10, "4": 12}
SERA = [("ames", "304002300240"), ("boyd", "20w030014020"), ("cruz", "443301w20430")]
CELLS = [set(row.split()) for row in PANEL]


def excluded(antigen, grades):
    evidence = 0
    for cell, grade in zip(CELLS, grades):
        if grade == "0" and antigen in cell:
            evidence += 1 if PARTNER.get(antigen) in cell else 3
    return evidence >= 3


def fit(antigen, grades):
    carriers = [g for cell, g in zip(CELLS, grades) if antigen in cell]
    hits = sum(g != "0" for g in carriers)
    reactive = len(grades) - grades.count("0")
    tail = sum(comb(reactive, k) * comb(len(grades) - reactive, len(carriers) - k)
               for k in range(hits, min(reactive, len(carriers)) + 1))
    return sum(POINTS[g] for g in carriers), tail / comb(len(grades), len(carriers))


def units_to_screen(antigens, wanted):
    numerator, denominator = wanted, 1
    for antigen in antigens:
        numerator *= 1000
        denominator *= 1000 - PER_MILLE[antigen]
    return -(-numerator // denominator)


for patient, grades in SERA:
    suspects = [(a, *fit(a, grades)) for a in sorted(PER_MILLE) if not excluded(a, grades)]
    suspects.sort(key=lambda row: -row[1])
    print(f"{patient} suspects {len(suspects)}")
    for rank, (antigen, score, p) in enumerate(suspects[:2], 1):
        print(f"{patient} rank{rank}_score {score}")
        print(f"{patient} rank{rank}_p {p:.10g}")
    print(f"{patient} units_to_screen {units_to_screen([s[0] for s in suspects[:2]], 4)}")
