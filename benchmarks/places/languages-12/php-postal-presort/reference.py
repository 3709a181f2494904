"""Presort a magazine's mailing into bundles and work out the postage."""
# postcode, carrier route and number of copies
MAILING = """
02134-C01:46 02134-C07:9 02134-R02:8 02139-C03:10 02139-C04:6 02141-C02:7 02144-C11:5
10025-C14:83 10025-C15:4 10027-C02:9 10027-C09:6 10031-C05:3 10463-C01:8 10467-C06:9
60614-C21:25 60614-C22:7 60618-R01:9 60622-C08:4 60201-C03:6 94110-C12:51 94117-C04:2
"""
# level, length of the address prefix, least copies, postage per copy in mills
LEVELS = [("route", 9, 10, 218), ("town", 5, 15, 305), ("centre", 3, 12, 392), ("mixed", 0, 1, 476)]
BUNDLE_MAX = 25
COPY_GRAMS = 185
SACK_GRAMS = 12000


def parse(text):
    return {key: int(count) for key, count in (entry.split(":") for entry in text.split())}


def take_groups(pending, width, minimum):
    groups = {}
    for key, count in pending.items():
        groups[key[:width]] = groups.get(key[:width], 0) + count
    full = {prefix: n for prefix, n in groups.items() if n >= minimum}
    return full, {key: n for key, n in pending.items() if key[:width] not in full}


def bundle(copies):
    count = (copies + BUNDLE_MAX - 1) // BUNDLE_MAX
    size, extra = divmod(copies, count)
    return [size + 1 if i < extra else size for i in range(count)]


def fill_sacks(bundles):
    sacks = []
    for copies in sorted(bundles, reverse=True):
        grams = copies * COPY_GRAMS + 30
        for i, load in enumerate(sacks):
            if load + grams <= SACK_GRAMS:
                sacks[i] += grams
                break
        else:
            sacks.append(grams)
    return sacks


pending = parse(MAILING)
everything, total = [], 0
for level, width, minimum, rate in LEVELS:
    groups, pending = take_groups(pending, width, minimum)
    bundles = [size for copies in groups.values() for size in bundle(copies)]
    local = sum(n for prefix, n in groups.items() if prefix.startswith("021"))
    postage = sum(bundles) * rate + len(bundles) * 140 - local * 43
    everything += bundles
    total += postage
    print(f"{level}_copies {sum(bundles)}")
    print(f"{level}_bundles {len(bundles)}")
    print(f"{level}_largest_bundle {max(bundles, default=0)}")
    print(f"{level}_postage_mills {postage}")
sacks = fill_sacks(everything)
print(f"sacks {len(sacks)}")
print(f"heaviest_sack_grams {max(sacks)}")
print(f"lightest_sack_grams {min(sacks)}")
print(f"total_cents {(total + len(sacks) * 2150 + 5) // 10}")
