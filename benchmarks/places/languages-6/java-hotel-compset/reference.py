"""Benchmark one hotel's week against its competitive set."""

DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
# name, rooms, rooms sold each night, average rate each night
SUBJECT = ("Harbour", 142, [101, 128, 133, 117, 96, 124, 61], [139.5, 162.0, 168.25, 151.0, 128.4, 144.9, 109.0])
RIVALS = [
    ("Regent", 210, [160, 197, 204, 171, 122, 150, 88], [171.0, 198.5, 205.0, 180.2, 149.0, 158.75, 131.0]),
    ("Linden", 88, [52, 66, 71, 64, 79, 86, 40], [104.0, 112.5, 115.0, 110.0, 133.3, 152.0, 98.5]),
    ("Station", 165, [131, 152, 149, 140, 93, 104, 77], [119.9, 137.0, 141.6, 126.0, 99.0, 107.5, 92.0]),
]
# share of revenue, commission
CHANNELS = [(0.34, 0.025), (0.41, 0.175), (0.16, 0.10), (0.09, 0.22)]
COST_PER_STAY = 27.8


def totals(hotels, nights):
    supply = sold = 0
    revenue = 0.0
    for _, rooms, taken, rates in hotels:
        supply += rooms * len(nights)
        for n in nights:
            sold += taken[n]
            revenue += taken[n] * rates[n]
    return supply, sold, revenue


def metrics(hotels, nights):
    supply, sold, revenue = totals(hotels, nights)
    return sold / supply, revenue / sold, revenue / supply


def net_revpar(nights):
    supply, sold, revenue = totals([SUBJECT], nights)
    kept = sum(share * (1 - fee) for share, fee in CHANNELS)
    return (revenue * kept - COST_PER_STAY * sold) / supply


def fair_share_gap(nights):
    own_supply, _, own_revenue = totals([SUBJECT], nights)
    supply, _, revenue = totals(RIVALS, nights)
    share = own_supply / (own_supply + supply)
    return own_revenue - share * (own_revenue + revenue)


def main():
    periods = [("weekday", [0, 1, 2, 3, 6]), ("weekend", [4, 5]), ("week", list(range(7)))]
    for name, nights in periods:
        own = metrics([SUBJECT], nights)
        market = metrics(RIVALS, nights)
        for label, a, b in zip(["mpi", "ari", "rgi"], own, market):
            print(f"{name} {label}: {100 * a / b:.9f}")
        print(f"{name} net revpar: {net_revpar(nights):.9f}")
        print(f"{name} fair share gap: {fair_share_gap(nights):.9f}")
    for night, day in enumerate(DAYS):
        occupancy, rate, _ = metrics(RIVALS, [night])
        premium = 1.2 * max(0.0, occupancy - 0.78)
        print(f"{day} target rate: {0.6 * SUBJECT[3][night] + 0.4 * rate * (1 + premium):.9f}")


main()
