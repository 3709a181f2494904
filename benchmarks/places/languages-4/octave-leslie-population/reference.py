"""Project an age-structured deer herd with crowding and a yearly cull."""

FERTILITY = [0.0, 0.45, 1.1, 1.25, 0.7]
SURVIVAL = [0.62, 0.81, 0.86, 0.74]
OLD_AGE_SURVIVAL = 0.35
CAPACITY = 2500.0
START = [120.0, 80.0, 64.0, 40.0, 22.0]


def advance(herd, crowding=1.0):
    births = crowding * sum(f * n for f, n in zip(FERTILITY, herd))
    older = [s * n for s, n in zip(SURVIVAL, herd)]
    older[-1] += OLD_AGE_SURVIVAL * herd[-1]
    return [births] + older


def cull(herd, share):
    return [n * (1 - share) if age >= 2 else n for age, n in enumerate(herd)]


def mean_age(herd):
    return sum(age * n for age, n in enumerate(herd)) / sum(herd)


def growth_rate():
    herd, rate = START, 1.0
    for _ in range(200):
        following = advance(herd)
        rate = sum(following) / sum(herd)
        herd = [n / rate for n in following]
    return rate


herd = START
for year in range(1, 31):
    herd = cull(advance(herd, 1 / (1 + sum(herd) / CAPACITY)), 0.08)
    if year % 5 == 0:
        print(f"total_{year}: {sum(herd)}")
        print(f"fawns_{year}: {herd[0]}")
        print(f"mean_age_{year}: {mean_age(herd)}")
print(f"growth_rate: {growth_rate()}")
