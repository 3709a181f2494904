CANDIDATES = ["Ames", "Boyd", "Cruz", "Dunn"]
BALLOTS = [
    (14210, ["Ames", "Cruz"]),
    (11875, ["Boyd", "Dunn", "Cruz"]),
    (9340, ["Cruz", "Boyd"]),
    (4120, ["Dunn", "Cruz", "Ames"]),
    (2655, ["Dunn"]),
    (1980, ["Ames", "Boyd"]),
]


def tally(running):
    counts = {name: 0 for name in running}
    for weight, ranking in BALLOTS:
        for name in ranking:
            if name in counts:
                counts[name] += weight
                break
    return counts


def main():
    running = list(CANDIDATES)
    stage = 1
    while len(running) > 1:
        counts = tally(running)
        lowest = running[0]
        for name in running:
            print(f"round {stage} {name} {counts[name]}")
            if counts[name] < counts[lowest]:
                lowest = name
        print(f"eliminated {lowest}")
        running.remove(lowest)
        stage += 1
    print(f"winner {running[0]}")


main()
