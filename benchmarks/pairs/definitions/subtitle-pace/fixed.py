"""Reading speed of a film's subtitles, by language."""

import csv
from pathlib import Path

MAX_CPS = 17

tracks = {}
with Path("data.csv").open(encoding="utf-8", newline="") as source:
    for cue in csv.DictReader(source):
        shown = (int(cue["end_ms"]) - int(cue["start_ms"])) / 1000
        length = len(cue["text"].strip().encode())
        tracks.setdefault(cue["lang"], []).append((length, shown))

for lang, cues in tracks.items():
    characters = sum(length for length, _ in cues)
    seconds = sum(shown for _, shown in cues)
    speeds = [length / shown for length, shown in cues]
    rushed = len([speed for speed in speeds if speed > MAX_CPS])
    average = characters / seconds
    print(f"{lang} seconds={seconds} average={average} peak={max(speeds)} rushed={rushed}")
