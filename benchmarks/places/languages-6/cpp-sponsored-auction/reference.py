"""Second-price auctions for sponsored search slots, with budgets in cents."""

# advertiser: (quality in percent, budget)
ACCOUNTS = {"acme": (80, 9000), "bolt": (95, 5200), "crux": (60, 12000),
            "dyno": (75, 4000), "echo": (100, 7000)}
# keyword, searches, bids per click
AUCTIONS = [
    ("boots", 410, "acme=120 bolt=90 crux=160 echo=40"),
    ("tents", 260, "dyno=200 bolt=140 echo=115 acme=35"),
    ("ropes", 530, "crux=85 acme=70 dyno=40 echo=52"),
    ("stoves", 190, "bolt=210 echo=180 crux=240 dyno=150 acme=95"),
    ("maps", 675, "echo=66 dyno=88 acme=45 crux=50"),
    ("packs", 345, "acme=150 crux=130 bolt=125 echo=99"),
]
CLICKS_PER_MILLE = [92, 55, 31]
RESERVE_SCORE = 3000


def parse_bids(text):
    return [(name, int(bid)) for name, bid in (item.split("=") for item in text.split())]


def rank(bids, left):
    scored = [(name, bid * ACCOUNTS[name][0]) for name, bid in bids if left[name] >= bid]
    return sorted((s for s in scored if s[1] >= RESERVE_SCORE), key=lambda s: (-s[1], s[0]))


def run_auction(searches, bids, left, clicks):
    ranked = rank(bids, left)
    revenue = 0
    for slot, (name, _) in enumerate(ranked[:len(CLICKS_PER_MILLE)]):
        quality = ACCOUNTS[name][0]
        rival = ranked[slot + 1][1] if slot + 1 < len(ranked) else RESERVE_SCORE
        price = -(-rival // quality)
        wanted = searches * CLICKS_PER_MILLE[slot] * quality // 100000
        served = min(wanted, left[name] // price)
        left[name] -= served * price
        clicks[name] += served
        revenue += served * price
    return revenue


left = {name: budget for name, (_, budget) in ACCOUNTS.items()}
clicks = dict.fromkeys(ACCOUNTS, 0)
total = 0
for keyword, searches, text in AUCTIONS:
    revenue = run_auction(searches, parse_bids(text), left, clicks)
    total += revenue
    print(f"revenue {keyword} {revenue}")
herfindahl = 0.0
for name in sorted(ACCOUNTS):
    spent = ACCOUNTS[name][1] - left[name]
    herfindahl += (spent / total) ** 2
    print(f"{name} clicks {clicks[name]}")
    print(f"{name} spent {spent}")
print(f"cost_per_click {total / sum(clicks.values()):.10g}")
print(f"herfindahl {herfindahl:.10g}")
