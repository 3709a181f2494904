"""Composition, repeats and restriction sites of DNA fragments."""
from collections import Counter

FRAGMENTS = {
    "alpha": "ATGGCGAATTCCGTATATATAGGCTTAACGGATCCTGA",
    "beta": "CCATGAAAAAACGCGCGTTGAATTCAGGTAGCTA",
    "gamma": "TTGACGGATCCATGCATGCCCCGGGTATACTAAGG",
}
PAIRS = str.maketrans("ACGT", "TGCA")


def reverse_complement(dna):
    return dna.translate(PAIRS)[::-1]


def melting_point(dna):
    strong = dna.count("G") + dna.count("C")
    return 64.9 + 41 * (strong - 16.4) / len(dna)


def commonest(dna, k):
    counts = Counter(dna[i:i + k] for i in range(len(dna) - k + 1))
    return min(counts.items(), key=lambda item: (-item[1], item[0]))


def palindromic_sites(dna, width):
    sites = []
    for start in range(len(dna) - width + 1):
        window = dna[start:start + width]
        if window == reverse_complement(window):
            sites.append(start + 1)
    return sites


for name, dna in FRAGMENTS.items():
    motif, count = commonest(dna, 3)
    print(f"{name}_reverse: {reverse_complement(dna)}")
    print(f"{name}_melting: {melting_point(dna)}")
    print(f"{name}_motif: {motif}")
    print(f"{name}_motif_count: {count}")
    print(f"{name}_sites:", *palindromic_sites(dna, 6))
