"""Share a year's catastrophe claims among excess-of-loss layers, in whole thousands."""
# day, peril, amount
CLAIMS = [
    (44, "storm", 1850), (12, "flood", 640), (45, "storm", 2310), (131, "hail", 1475),
    (47, "storm", 905), (14, "flood", 1130), (203, "fire", 7420), (48, "storm", 1260),
    (290, "flood", 3380), (133, "hail", 390), (292, "flood", 2745), (338, "storm", 820),
    (205, "fire", 1615), (251, "hail", 2980),
]
# name, attachment, limit, reinstatements, premium
LAYERS = [("working", 1000, 1500, 3, 610), ("middle", 2500, 2500, 2, 455), ("top", 5000, 6000, 1, 320)]
WINDOW = 3


def group_events(claims):
    events, latest = [], {}
    for day, peril, amount in sorted(claims):
        index = latest.get(peril)
        if index is not None and day - events[index][0] <= WINDOW:
            events[index][2] += amount
        else:
            latest[peril] = len(events)
            events.append([day, peril, amount])
    return events


def recoveries(events, attachment, limit, reinstatements):
    cover = limit * (reinstatements + 1)
    paid = []
    for _, _, loss in events:
        amount = min(max(loss - attachment, 0), limit, cover)
        cover -= amount
        paid.append(amount)
    return paid


def reinstatement_premium(recovered, limit, reinstatements, premium):
    restored = min(recovered, limit * reinstatements)
    return (premium * restored + limit // 2) // limit


def main():
    events = group_events(CLAIMS)
    kept = [loss for _, _, loss in events]
    print(f"events {len(events)}")
    for name, attachment, limit, reinstatements, premium in LAYERS:
        paid = recoveries(events, attachment, limit, reinstatements)
        kept = [k - p for k, p in zip(kept, paid)]
        extra = reinstatement_premium(sum(paid), limit, reinstatements, premium)
        print(f"{name}_recovered {sum(paid)}")
        print(f"{name}_hits {sum(p > 0 for p in paid)}")
        print(f"{name}_reinstatement {extra}")
    by_peril = {}
    for (_, peril, _), amount in zip(events, kept):
        by_peril[peril] = by_peril.get(peril, 0) + amount
    for peril in sorted(by_peril):
        print(f"kept_{peril} {by_peril[peril]}")
    print(f"kept_worst_three {sum(sorted(kept)[-3:])}")


main()
