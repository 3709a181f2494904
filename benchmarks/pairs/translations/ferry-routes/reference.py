HARBOURS = ["Aith", "Brae", "Cullen", "Dale", "Eday", "Foula", "Gott"]
CROSSINGS = [
    (0, 5, 25),
    (5, 3, 15),
    (3, 6, 20),
    (6, 1, 10),
    (1, 4, 35),
    (4, 2, 15),
    (0, 1, 95),
    (2, 5, 110),
    (3, 4, 80),
]
NO_ROUTE = 9999


def travel_times(size, crossings):
    times = [[0 if a == b else NO_ROUTE for b in range(size)] for a in range(size)]
    for a, b, duration in crossings:
        times[a][b] = duration
        times[b][a] = duration
    for via in range(size):
        for start in range(size):
            for end in range(size):
                through = times[start][via] + times[via][end]
                if through < times[start][end]:
                    times[start][end] = through
    return times


times = travel_times(len(HARBOURS), CROSSINGS)
for index, name in enumerate(HARBOURS):
    print(f"{name}:", " ".join(str(time) for time in times[index]))
print("longest trip", max(max(row) for row in times))
