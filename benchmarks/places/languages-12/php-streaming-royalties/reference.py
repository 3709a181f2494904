"""Share a music service's revenue by total streams and listener by listener."""
# monthly fee, subscribers, plays per subscriber
COHORTS = [
    (10.99, 5200, {"marlowe": 140, "neon_tide": 35, "quartet": 4}),
    (5.99, 3100, {"neon_tide": 410, "rainsounds": 95, "marlowe": 22}),
    (16.99, 1450, {"quartet": 58, "marlowe": 61, "rainsounds": 730}),
    (10.99, 870, {"quartet": 37, "neon_tide": 9}),
]
# artist: mean track length in seconds, royalty rate, unrecouped advance
ARTISTS = {
    "marlowe": (214, 0.22, 3100.0),
    "neon_tide": (178, 0.18, 5400.0),
    "quartet": (547, 0.5, 650.0),
    "rainsounds": (62, 0.85, 0.0),
}
VAT = 0.2
RIGHTS_SHARE = 0.52


def pool(fee, subscribers):
    net = fee / (1 + VAT)
    return subscribers * max(net * RIGHTS_SHARE, 2.85)


def play_weight(seconds):
    if seconds < 120:
        return 0.4
    return 1 + 0.2 * min(max(seconds - 180, 0) // 60, 4)


def split(amount, plays):
    weighted = {a: n * play_weight(ARTISTS[a][0]) for a, n in plays.items()}
    total = sum(weighted.values())
    return {a: amount * w / total for a, w in weighted.items()}


def statement(gross, rate, advance):
    earned = gross * (1 - 0.09) * rate
    recouped = min(advance, 0.75 * earned)
    return earned - recouped


streams = dict.fromkeys(ARTISTS, 0)
by_listener = dict.fromkeys(ARTISTS, 0.0)
revenue = 0.0
for fee, subscribers, plays in COHORTS:
    amount = pool(fee, subscribers)
    revenue += amount
    for artist, share in split(amount, plays).items():
        by_listener[artist] += share
        streams[artist] += plays[artist] * subscribers
pro_rata = split(revenue, streams)
print(f"rights_pool {revenue:.7f}")
for artist, (_, rate, advance) in ARTISTS.items():
    print(f"{artist}_pro_rata {pro_rata[artist]:.7f}")
    print(f"{artist}_by_listener {by_listener[artist]:.7f}")
    print(f"{artist}_per_thousand {1000 * by_listener[artist] / streams[artist]:.10f}")
    print(f"{artist}_payable {statement(by_listener[artist], rate, advance):.8f}")
moved = sum(abs(by_listener[a] - pro_rata[a]) for a in ARTISTS) / 2
print(f"percent_moved {100 * moved / revenue:.10f}")
