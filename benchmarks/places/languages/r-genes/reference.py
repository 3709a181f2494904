DNA = "ATGGCGTACGCTTAGGATCCGATGAAACGCGTTTGACCATGC"
PARTNER = {"A": "T", "C": "G", "G": "C", "T": "A"}
STOPS = ("TAA", "TAG", "TGA")


def codons(strand, frame):
    return [strand[i:i + 3] for i in range(frame, len(strand) - 2, 3)]


opposite = "".join(PARTNER[base] for base in reversed(DNA))
strong = sum(base in "GC" for base in DNA)
skew, lowest = 0, 0
for base in DNA:
    skew += (base == "C") - (base == "G")
    lowest = min(lowest, skew)
for frame in range(3):
    triplets = codons(DNA, frame)
    stops = sum(codon in STOPS for codon in triplets)
    print(f"frame{frame} {stops} {len(set(triplets))}")
print("opposite", opposite)
print("gc_percent", 100 * strong // len(DNA))
print("lowest_skew", lowest)
