"""Schedule a building project and find its critical path."""
import math

# Each task has three estimates in days, a crew size and its prerequisites.
TASKS = [
    ("survey", (2, 3, 6), 2, []),
    ("permit", (4, 8, 15), 1, []),
    ("dig", (3, 4, 8), 4, ["survey"]),
    ("base", (4, 6, 9), 5, ["dig", "permit"]),
    ("frame", (7, 10, 17), 6, ["base"]),
    ("drains", (2, 5, 7), 3, ["dig"]),
    ("roof", (4, 5, 10), 4, ["frame"]),
    ("wiring", (3, 4, 5), 2, ["frame"]),
    ("pipes", (2, 3, 7), 3, ["frame", "drains"]),
    ("finish", (5, 8, 13), 5, ["roof", "wiring", "pipes"]),
]

days, start, finish = {}, {}, {}
for name, (low, likely, high), _, needs in TASKS:
    days[name] = (low + 4 * likely + high + 5) // 6
    start[name] = max((finish[n] for n in needs), default=0)
    finish[name] = start[name] + days[name]
span = max(finish.values())

latest = {}
for name, *_ in reversed(TASKS):
    followers = [latest[t[0]] for t in TASKS if name in t[3]]
    latest[name] = min(followers, default=span) - days[name]

critical = [t for t in TASKS if latest[t[0]] == start[t[0]]]
sigma = math.sqrt(sum(((t[1][2] - t[1][0]) / 6) ** 2 for t in critical))
load = [0] * span
for name, _, crew, _ in TASKS:
    for day in range(start[name], finish[name]):
        load[day] += crew
churn = sum(abs(b - a) for a, b in zip(load, load[1:]))

for name, *_ in TASKS:
    print(f"{name} start {start[name]} slack {latest[name] - start[name]}")
print(f"span {span}")
print("critical " + ">".join(t[0] for t in critical))
print(f"sigma {sigma:.6f}")
print(f"peak crew {max(load)}")
print(f"mean crew {sum(load) / span:.6f}")
print(f"churn {churn}")
