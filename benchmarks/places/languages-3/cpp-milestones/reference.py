"""Critical path and crew loading for a small building project."""
from collections import Counter

TASKS = {  # optimistic, likely, pessimistic days; crew; prerequisites
    "survey": (2, 3, 7, 2, []),
    "permit": (5, 9, 20, 1, ["survey"]),
    "dig": (3, 4, 8, 4, ["survey"]),
    "footing": (4, 6, 9, 5, ["permit", "dig"]),
    "frame": (8, 11, 19, 6, ["footing"]),
    "drains": (3, 5, 6, 3, ["dig"]),
    "roof": (4, 7, 12, 4, ["frame"]),
    "wiring": (3, 4, 9, 2, ["frame"]),
    "plaster": (5, 6, 10, 3, ["roof", "wiring", "drains"]),
    "garden": (2, 5, 11, 2, ["drains", "footing"]),
    "handover": (1, 1, 3, 1, ["plaster", "garden"]),
}

days = {name: -(-(a + 4 * m + b) // 6) for name, (a, m, b, _, _) in TASKS.items()}
early = {}
for name, task in TASKS.items():
    early[name] = max((early[p] + days[p] for p in task[4]), default=0)
finish = max(early[name] + days[name] for name in TASKS)

late = {}
for name in reversed(TASKS):
    followers = [late[other] for other, task in TASKS.items() if name in task[4]]
    late[name] = min(followers, default=finish) - days[name]

critical = [name for name in TASKS if late[name] == early[name]]
variance = sum(((TASKS[name][2] - TASKS[name][0]) / 6) ** 2 for name in critical)
load = Counter()
for name, task in TASKS.items():
    for day in range(early[name], early[name] + days[name]):
        load[day] += task[3]
busiest = max(sorted(load), key=load.get)

for name in TASKS:
    print(f"{name}: start {early[name]} slack {late[name] - early[name]}")
print(f"project days: {finish}")
print(f"critical path: {' '.join(critical)}")
print(f"deviation: {variance ** 0.5:.4f}")
print(f"busiest day: {busiest}")
print(f"peak crew: {load[busiest]}")
print(f"mean crew: {sum(load.values()) / finish:.4f}")
