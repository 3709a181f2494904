"""Split words into stem and suffix at the peak of letter successor variety."""
from collections import defaultdict

WORDS = """walk walks walked walking walker talk talks talked talking play plays played
playing player playful plan plans plant plants planted planting help helps helped helper
helpful hope hopes hoped hopeful paint paints painted painter pain painful wall walls
plays walked help tall taller""".split()
MIN_STEM = 3


def successors(words):
    table = defaultdict(set)
    for word in words:
        marked = word + "#"
        for i in range(1, len(marked)):
            table[marked[:i]].add(marked[i])
    return {prefix: len(letters) for prefix, letters in table.items()}


def split(word, variety):
    best, cut = 0, len(word)
    for i in range(MIN_STEM, len(word) + 1):
        if variety[word[:i]] >= best:
            best, cut = variety[word[:i]], i
    return word[:cut], word[cut:]


def paradigms(pieces):
    by_stem = defaultdict(list)
    for stem, suffix in pieces:
        by_stem[stem].append(suffix)
    return by_stem


def letters_saved(stem, suffixes):
    return len(stem) * (len(suffixes) - 1) - sum(1 for s in suffixes if s)


def main():
    words = sorted(set(WORDS))
    variety = successors(words)
    pieces = [split(word, variety) for word in words]
    by_stem = paradigms(pieces)
    print("types", len(words))
    print("prefixes", len(variety))
    print("branching_prefixes", sum(1 for v in variety.values() if v > 1))
    print("stems", len(by_stem))
    counts = defaultdict(int)
    for _, suffix in pieces:
        if suffix:
            counts[suffix] += 1
    for rank, (suffix, n) in enumerate(sorted(counts.items(), key=lambda e: (-e[1], e[0]))[:5], 1):
        print(f"suffix_{rank}_count", n)
        print(f"suffix_{rank}_length", len(suffix))
    savings = [letters_saved(stem, suffixes) for stem, suffixes in by_stem.items()]
    print("letters_saved", sum(savings))
    print("best_saving", max(savings))


main()
