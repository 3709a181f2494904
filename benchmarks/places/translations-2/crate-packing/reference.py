ITEMS = [42, 63, 17, 55, 28, 9, 71, 34, 12, 48, 23, 6]


def first_fit(items, capacity):
    bins = []
    for item in items:
        placed = False
        for contents in bins:
            if sum(contents) + item <= capacity:
                contents.append(item)
                placed = True
                break
        if not placed:
            bins.append([item])
    return bins


def report(label, bins, capacity):
    loads = [sum(contents) for contents in bins]
    slack = capacity * len(bins) - sum(loads)
    print(f"{label}: bins {len(bins)} slack {slack} lightest {min(loads)}")


print("total weight:", sum(ITEMS))
report("as listed", first_fit(ITEMS, 100), 100)
report("decreasing", first_fit(sorted(ITEMS, reverse=True), 100), 100)
