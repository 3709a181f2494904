PRICES = {"bergamot": 0.41, "oakmoss": 1.73, "vetiver": 0.88, "iris": 6.15, "clove": 0.27}
LIMITS = {"oakmoss": 0.02, "clove": 0.05}
FORMULAS = {
    "chypre": {"bergamot": 31, "oakmoss": 4, "vetiver": 12},
    "powder": {"iris": 7, "bergamot": 18, "clove": 1},
    "root": {"vetiver": 26, "bergamot": 9},
}
REVIEW_FEE = 12.5


def over_limit(formula):
    grams = sum(formula.values())
    return [n for n, g in formula.items() if g / grams > LIMITS.get(n, 1)]


def quote(formula):
    cost = sum(PRICES[n] * g for n, g in formula.items())
    status = "release"
    flagged = over_limit(formula)
    if flagged:
        cost += REVIEW_FEE
        status = "hold"
    return cost / sum(formula.values()), status


for name, formula in FORMULAS.items():
    per_gram, status = quote(formula)
    print(f"{name} per gram:", per_gram)
    print(f"{name} status:", status)
