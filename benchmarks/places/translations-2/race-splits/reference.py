RESULTS = """bib 14,0:21:40,0:44:05,1:07:12
bib 27,0:19:55,0:41:31,1:04:48
bib 31,0:23:10,0:46:02,1:08:30"""
LAP_KM = 5


def to_seconds(clock):
    parts = list(map(int, clock.split(":")))
    seconds = 0
    for part in parts:
        seconds = seconds * 60 + part
    return seconds


def laps(marks):
    return [b - a for a, b in zip([0] + marks, marks)]


for line in RESULTS.splitlines():
    runner, *clocks = line.split(",")
    marks = [to_seconds(c) for c in clocks]
    times = laps(marks)
    pace = marks[-1] / (LAP_KM * len(times))
    print(f"{runner}: laps {len(times)} fastest {min(times)} pace {pace:.1f}")
