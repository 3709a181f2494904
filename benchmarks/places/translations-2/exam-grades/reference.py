RESULTS = {
    "s01": [72, 81, 64, 90], "s02": [55, 61, 58, 60], "s03": [88, 93, 79, 85],
    "s04": [40, 67, 71, 52], "s05": [69, 70, 45, 69], "s06": [91, 77, 84, 95],
}
BOUNDARIES = [(85, "A"), (70, "B"), (61, "C"), (0, "D")]


def final_mark(scores):
    *coursework, exam = scores
    kept = sorted(coursework)[1:]
    average = sum(kept) / len(kept)
    return round((average + exam) / 2)


def letter(mark):
    return next(grade for floor, grade in BOUNDARIES if mark >= floor)


marks = {student: final_mark(scores) for student, scores in RESULTS.items()}
for student, mark in marks.items():
    print(f"{student}: {mark} {letter(mark)}")
print(f"class mean: {sum(marks.values()) / len(marks):.2f}")
print("spread:", max(marks.values()) - min(marks.values()))
