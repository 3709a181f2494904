LEGS = [("Birch", 42, 1.0), ("Overflow", 37, 0.8), ("Summit", 29, 0.65),
        ("Cabin", 33, 1.05), ("Delta", 51, 0.95), ("Coast", 24, 0.9)]
BASE_SPEED = 14.2
MAX_RUN = 5.5


def race(legs):
    clock = running = fatigue = 0.0
    rests = 0
    arrivals = []
    for name, km, snow in legs:
        hours = km / (BASE_SPEED * snow * (1 - fatigue))
        clock += hours
        running += hours
        fatigue += 0.018 * hours
        arrivals.append((name, clock))
        if running > MAX_RUN:
            clock += 0.7 * running
            fatigue *= 0.4
            running = 0.0
            rests += 1
    return arrivals, rests, fatigue


arrivals, rests, fatigue = race(LEGS)
for name, clock in arrivals:
    print(f"{name} arrival:", clock)
print("rests:", rests)
print("fatigue:", fatigue)
