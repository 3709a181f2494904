BIRTH, PREDATION = 0.9, 0.045
GROWTH, DEATH = 0.012, 0.55
DT = 0.05


def step(prey, predators):
    prey, predators = (
        prey + DT * prey * (BIRTH - PREDATION * predators),
        predators + DT * predators * (GROWTH * prey - DEATH),
    )
    return prey, predators


prey, predators = 60.0, 11.0
peak = prey
for year in range(1, 7):
    for _ in range(20):
        prey, predators = step(prey, predators)
        peak = max(peak, prey)
    print(f"year {year} prey {prey:.3f} predators {predators:.3f}")
print(f"peak prey {peak:.3f}")
