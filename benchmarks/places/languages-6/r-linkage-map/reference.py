"""A linkage map from backcross genotypes: A and H are calls, a dash is missing."""
import math

MARKERS = {
    "agouti": "AAHHAHAHHAAHAHHAAHAHHHAAHAHAAH",
    "brindle": "AAHHAHHHHAAHA-HAAHAAHHAAHAHAHH",
    "curly": "AHHHAHHHHA-HAHAAAHAAHHAHHAHAHH",
    "dilute": "AHHAAHHH-AAHHHAAAHAAHHAHHAAAAH",
    "earless": "HHHAAH-HHAAAHHAAHHAAH-AHHHAAAH",
}


def crossovers(a, b):
    typed = [(x, y) for x, y in zip(a, b) if x != "-" and y != "-"]
    return sum(x != y for x, y in typed), len(typed)


def lod(k, n):
    r = k / n
    return k * math.log10(r) + (n - k) * math.log10(1 - r) + n * math.log10(2)


def haldane(r):
    return -50 * math.log(1 - 2 * r)


def kosambi(r):
    return 25 * math.log((1 + 2 * r) / (1 - 2 * r))


def distortion(calls):
    a, h = calls.count("A"), calls.count("H")
    return (a - h) ** 2 / (a + h)


def double_crossovers(rows):
    count = 0
    for calls in zip(*rows):
        seen = [c for c in calls if c != "-"]
        switches = sum(x != y for x, y in zip(seen, seen[1:]))
        count += switches >= 2
    return count


names = list(MARKERS)
position = 0.0
for left, right in zip(names, names[1:]):
    k, n = crossovers(MARKERS[left], MARKERS[right])
    r = k / n
    position += kosambi(r)
    for label, value in [("fraction", r), ("std_error", math.sqrt(r * (1 - r) / n)),
                         ("lod", lod(k, n)), ("haldane", haldane(r)), ("position", position)]:
        print(f"{right} {label} {value:.10g}")
print(f"worst_distortion {max(map(distortion, MARKERS.values())):.10g}")
print("double_crossovers", double_crossovers(MARKERS.values()))
