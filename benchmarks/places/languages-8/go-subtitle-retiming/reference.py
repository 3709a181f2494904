CUES = [
    ("00:00:58,200", "00:01:00,100", "<i>Où est la gare?</i>"),
    ("00:00:51,040", "00:00:53,900", "We missed the last ferry."),
    ("00:00:54,000", "00:00:54,600", "Again?"),
    ("00:01:00,300", "00:01:01,500", "Past the café, then <b>left</b> at the église."),
    ("00:01:04,750", "00:01:05,800", "Très bien, merci à vous, Hélène."),
    ("00:01:09,020", "00:01:18,400", "<i>Rain on the roof</i>"),
    ("00:01:19,100", "00:01:20,950", "I told you we should have walked."),
]
SHOT_CHANGES = [1196, 1262, 1371, 1525, 1640, 1879]
FPS, GAP, READING_SPEED = 25, 2, 17


def parse(stamp):
    clock, millis = stamp.split(",")
    h, m, s = map(int, clock.split(":"))
    return ((h * 60 + m) * 60 + s) * 1000 + int(millis)


def visible_length(text):
    count, in_tag = 0, False
    for ch in text:
        if ch == "<":
            in_tag = True
        elif ch == ">":
            in_tag = False
        elif not in_tag:
            count += 1
    return count


def to_frame(millis):
    return ((millis - 1200) * 24 + 500) // 1001


def snap(frame):
    nearest = min(SHOT_CHANGES, key=lambda cut: abs(cut - frame))
    return nearest if abs(nearest - frame) <= 5 else frame


def retime():
    cues = sorted([snap(to_frame(parse(a))), to_frame(parse(b)), visible_length(t)] for a, b, t in CUES)
    for i, cue in enumerate(cues):
        start, end, chars = cue
        needed = max(20, -(-chars * FPS // READING_SPEED))
        end = min(max(end, start + needed), start + 7 * FPS)
        if i + 1 < len(cues):
            end = min(end, cues[i + 1][0] - GAP)
        cue[1] = end
    return cues


def main():
    shown, fastest = 0, 0.0
    for n, (start, end, chars) in enumerate(retime(), 1):
        print(f"cue{n} in {start}")
        print(f"cue{n} frames {end - start}")
        shown += end - start
        fastest = max(fastest, chars * FPS / (end - start))
    print(f"seconds_shown {shown / FPS:.10f}")
    print(f"fastest_cps {fastest:.10f}")


main()
