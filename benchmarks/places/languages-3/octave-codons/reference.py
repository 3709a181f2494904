"""Composition, reading frames and restriction sites of a DNA fragment."""

DNA = (
    "GGATGGCTAAAGAATTCCGTCTGGAAGCGTAACCATGTTTGGATCCAAAAAGCTTTGAGC"
    "TTACGCGCGCATATATGAATTCGGCCATCAGTTAGCAAGCTTTTTCATGCCGTATAGCAT"
)
AMINO = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG"
BASES = "TCAG"
SITES = {"EcoRI": "GAATTC", "HindIII": "AAGCTT", "BstUI": "CGCG"}


def reverse_complement(seq):
    return seq.translate(str.maketrans("ACGT", "TGCA"))[::-1]


def translate(seq):
    protein = ""
    for i in range(0, len(seq) - 2, 3):
        a, b, c = (BASES.index(base) for base in seq[i:i + 3])
        protein += AMINO[16 * a + 4 * b + c]
    return protein


def longest_orf(protein):
    best = ""
    for piece in protein.split("*")[:-1]:
        start = piece.find("M")
        if start >= 0 and len(piece) - start > len(best):
            best = piece[start:]
    return best or "none"


for start in range(0, len(DNA), 30):
    window = DNA[start:start + 30]
    g, c = window.count("G"), window.count("C")
    melting = 64.9 + 41 * (g + c - 16.4) / len(window)
    print(f"window {start}: skew {(g - c) / (g + c):.3f} melting {melting:.2f}")
for label, strand in (("forward", DNA), ("reverse", reverse_complement(DNA))):
    for frame in range(3):
        protein = translate(strand[frame:])
        print(f"{label} frame {frame} stops: {protein.count('*')}")
        print(f"{label} frame {frame} orf: {longest_orf(protein)}")
for enzyme, site in SITES.items():
    print(f"{enzyme}: {DNA.count(site)} sites, first at {DNA.find(site)}")
