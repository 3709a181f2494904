NAMES = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"]
MAJOR = {0, 2, 4, 5, 7, 9, 11}
MELODY = [(65, 1.0), (60, 0.5), (62, 0.5), (64, 1.0), (65, 1.5), (69, 0.5),
          (71, 0.25), (72, 1.75), (70, 1.0), (67, 0.5), (64, 0.5), (65, 2.0)]
TONIC = 65
HORNS = [("F", 7), ("Eb", 9), ("D", 10)]


def note_name(midi):
    return f"{NAMES[midi % 12]}{midi // 12 - 1}"


def frequency(midi):
    return 442 * 2 ** ((midi - 69) / 12)


def diatonic_share(notes, tonic):
    inside = total = 0
    for pitch, beats in notes:
        degree = (pitch - tonic) % 12
        if degree in MAJOR:
            inside += beats
        total += beats
    return inside / total


for key, shift in HORNS:
    print(f"horn in {key}:", " ".join(note_name(p + shift) for p, _ in MELODY))
pitches = [p for p, _ in MELODY]
print("lowest hz:", frequency(min(pitches)))
print("highest hz:", frequency(max(pitches)))
print("diatonic share:", diatonic_share(MELODY, TONIC))
