"""A simplified CIPW mineral norm for silica-saturated igneous rocks."""
OXIDES = ["SiO2", "TiO2", "Al2O3", "Fe2O3", "FeO", "MgO", "CaO", "Na2O", "K2O", "P2O5"]
WEIGHTS = [60.084, 79.866, 101.961, 159.688, 71.844, 40.304, 56.077, 61.979, 94.196, 141.945]
ROCKS = {
    "basalt": [49.20, 1.84, 15.74, 3.79, 7.13, 6.73, 9.47, 2.91, 1.10, 0.35],
    "andesite": [57.94, 0.87, 17.02, 3.27, 4.04, 3.33, 6.79, 3.48, 1.62, 0.21],
    "granite": [71.30, 0.31, 14.32, 1.21, 1.64, 0.71, 1.84, 3.68, 4.07, 0.12],
}


def to_moles(analysis):
    scale = 100 / sum(analysis)
    return {oxide: pct * scale / weight for oxide, pct, weight in zip(OXIDES, analysis, WEIGHTS)}


def allocate(mol):
    lime = mol["CaO"] - 10 / 3 * mol["P2O5"]
    iron = mol["FeO"] - mol["TiO2"] - mol["Fe2O3"]
    alumina = mol["Al2O3"] - mol["K2O"] - mol["Na2O"]
    anorthite = min(alumina, lime)
    mafic = mol["MgO"] + iron
    diopside = min(lime - anorthite, mafic)
    hypersthene = mafic - diopside
    used = 6 * (mol["K2O"] + mol["Na2O"]) + 2 * (anorthite + diopside) + hypersthene
    silica = mol["SiO2"] - used
    olivine = max(0.0, -silica)
    minerals = {
        "quartz": max(0.0, silica), "orthoclase": mol["K2O"], "albite": mol["Na2O"],
        "anorthite": anorthite, "corundum": alumina - anorthite, "diopside": diopside,
        "hypersthene": hypersthene - 2 * olivine, "olivine": olivine,
    }
    return minerals, mol["MgO"] / mafic


def by_weight(minerals, mg_ratio):
    femag = mg_ratio * 40.304 + (1 - mg_ratio) * 71.844
    formula = {
        "quartz": 60.084, "orthoclase": 556.661, "albite": 524.444,
        "anorthite": 278.206, "corundum": 101.961, "diopside": 176.245 + femag,
        "hypersthene": 60.084 + femag, "olivine": 60.084 + 2 * femag,
    }
    return {name: amount * formula[name] for name, amount in minerals.items()}


def main():
    for rock, analysis in ROCKS.items():
        minerals, mg_ratio = allocate(to_moles(analysis))
        norm = by_weight(minerals, mg_ratio)
        for name, pct in norm.items():
            if pct > 0:
                print(f"{rock} {name} {pct:.11g}")
        calcic = minerals["anorthite"] / (minerals["anorthite"] + 2 * minerals["albite"])
        felsic = norm["quartz"] + norm["orthoclase"] + norm["albite"]
        print(f"{rock} plagioclase An {100 * calcic:.11g}")
        print(f"{rock} differentiation index {felsic:.11g}")
        print(f"{rock} Mg number {100 * mg_ratio:.11g}")


main()
