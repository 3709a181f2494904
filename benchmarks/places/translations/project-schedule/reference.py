DURATION = {1: 3, 2: 5, 3: 2, 4: 4, 5: 6, 6: 1}
NEEDS = {1: [], 2: [1], 3: [1], 4: [2, 3], 5: [3], 6: [4, 5]}


def earliest_finish(tasks):
    finish = {}
    for task in tasks:
        start = max((finish[other] for other in NEEDS[task]), default=0)
        finish[task] = start + DURATION[task]
    return finish


def latest_finish(tasks, deadline):
    latest = {}
    for task in reversed(tasks):
        followers = [other for other in tasks if task in NEEDS[other]]
        latest[task] = min((latest[f] - DURATION[f] for f in followers), default=deadline)
    return latest


tasks = list(DURATION)
finish = earliest_finish(tasks)
deadline = max(finish.values())
latest = latest_finish(tasks, deadline)
print("length", deadline)
for task in tasks:
    print(f"task {task} finish {finish[task]} slack {latest[task] - finish[task]}")
