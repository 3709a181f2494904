JOBS = [
    {"id": "flyers", "minutes": 35, "due": 60},
    {"id": "poster", "minutes": 10, "due": 120},
    {"id": "thesis", "minutes": 50, "due": 100},
    {"id": "cards", "minutes": 15, "due": 30},
    {"id": "menus", "minutes": 25, "due": 140},
]


def evaluate(order):
    clock = flow = late = 0
    for job in order:
        clock += job["minutes"]
        flow += clock
        late += max(0, clock - job["due"])
    return flow / len(order), late


POLICIES = {
    "shortest": lambda jobs: sorted(jobs, key=lambda j: j["minutes"]),
    "deadline": lambda jobs: sorted(jobs, key=lambda j: j["due"]),
    "arrival": lambda jobs: jobs,
}
for name, policy in POLICIES.items():
    flow, late = evaluate(policy(JOBS))
    print(f"{name}: mean flow {flow:.1f} tardiness {late}")
