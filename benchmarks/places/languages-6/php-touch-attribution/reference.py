"""Share the value of each sale among the adverts that the buyer saw."""

# touches as channel@days before the sale, oldest first, then the order value
JOURNEYS = [
    ("display@26 social@12 search@3 email@0", 184.0),
    ("search@1", 42.5),
    ("video@41 display@30 search@9 search@2", 310.0),
    ("social@17 email@6", 77.25),
    ("video@22 social@15 display@8 social@4 search@0", 129.9),
    ("email@35 video@11 email@5 display@1", 96.0),
]
SPEND = {"display": 88.0, "email": 21.0, "search": 140.0, "social": 64.0, "video": 95.0}
WINDOW = 30
HALF_LIFE = 7


def touches(text):
    pairs = [part.split("@") for part in text.split()]
    return [(channel, int(age)) for channel, age in pairs if int(age) <= WINDOW]


def time_decay(path):
    return [2 ** (-age / HALF_LIFE) for _, age in path]


def position_based(path):
    count = len(path)
    if count <= 2:
        return [1.0] * count
    return [0.4] + [0.2 / (count - 2)] * (count - 2) + [0.4]


def credit(model):
    earned = dict.fromkeys(SPEND, 0.0)
    for text, value in JOURNEYS:
        path = touches(text)
        weights = model(path)
        total = sum(weights)
        for (channel, _), weight in zip(path, weights):
            earned[channel] += value * weight / total
    return earned


def assists():
    counts = dict.fromkeys(SPEND, 0)
    for text, _ in JOURNEYS:
        for channel in {c for c, _ in touches(text)[:-1]}:
            counts[channel] += 1
    return counts


def main():
    decayed, placed, helped = credit(time_decay), credit(position_based), assists()
    for channel, cost in SPEND.items():
        blended = 0.65 * decayed[channel] + 0.35 * placed[channel]
        print(f"{channel} time decay: {decayed[channel]:.10f}")
        print(f"{channel} position: {placed[channel]:.10f}")
        print(f"{channel} return percent: {100 * (blended - cost) / cost:.10f}")
        print(f"{channel} assists: {helped[channel]}")


main()
