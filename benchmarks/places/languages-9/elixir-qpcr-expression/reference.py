import math

# threshold cycles of a fivefold dilution series
STANDARDS = {"actb": [15.21, 17.62, 19.98, 22.41, 24.77],
             "gapdh": [16.84, 19.31, 21.83, 24.26, 26.80],
             "tnf": [22.05, 24.66, 27.19, 29.85, 32.38]}
WELLS = [("control", "actb", [18.11, 18.24, 18.02, 18.19]),
         ("control", "gapdh", [19.75, 19.62, 20.91, 19.80]),
         ("control", "tnf", [29.42, 29.66, 29.31, 29.58]),
         ("low", "actb", [18.45, 18.39, 18.58, 17.96]),
         ("low", "gapdh", [20.02, 20.15, 19.94, 20.21]),
         ("low", "tnf", [27.12, 26.88, 27.05, 28.40]),
         ("high", "actb", [17.88, 17.95, 17.71, 17.83]),
         ("high", "gapdh", [19.41, 19.66, 19.52, 19.35]),
         ("high", "tnf", [23.64, 23.91, 23.77, 23.52])]


def amplification(cycles):
    span = (len(cycles) - 1) * math.log10(5)
    slope = (cycles[-1] - cycles[0]) / span
    return 10 ** (1 / slope)


def median(values):
    ordered = sorted(values)
    n = len(ordered)
    return (ordered[(n - 1) // 2] + ordered[n // 2]) / 2


def summarise(cycles):
    centre = median(cycles)
    kept = [c for c in cycles if abs(c - centre) <= 0.4]
    mean = sum(kept) / len(kept)
    variance = sum((c - mean) ** 2 for c in kept) / (len(kept) - 1)
    return mean, math.sqrt(variance / len(kept))


def relative(table, sample, gene):
    base = amplification(STANDARDS[gene])
    ct0, se0 = table["control", gene]
    ct, se = table[sample, gene]
    return base ** (ct0 - ct), math.log(base) * math.hypot(se0, se)


def main():
    table = {(sample, gene): summarise(cycles) for sample, gene, cycles in WELLS}
    for gene in sorted(STANDARDS):
        print(f"efficiency {gene} {100 * (amplification(STANDARDS[gene]) - 1):.10f}")
    for sample in ["low", "high"]:
        target, error = relative(table, sample, "tnf")
        refs = [relative(table, sample, gene) for gene in ["actb", "gapdh"]]
        norm = math.prod(q for q, _ in refs) ** (1 / len(refs))
        spread = math.sqrt(error ** 2 + sum((e / len(refs)) ** 2 for _, e in refs))
        fold = target / norm
        print(f"{sample} normaliser {norm:.10f}")
        print(f"{sample} fold {fold:.10f}")
        print(f"{sample} doublings {math.log2(fold):.10f}")
        print(f"{sample} upper {fold * math.exp(1.96 * spread):.10f}")


main()
