"""Course grades from homework, exams and late days."""
import math

STUDENTS = [
    ("Amara", "north", [88, 92, 79, 95, 92], 84, 91, 0),
    ("Boris", "south", [70, 0, 65, 70, 81], 58, 73, 4),
    ("Chen", "north", [100, 98, 95, 100, 97], 96, 89, 1),
    ("Dalia", "west", [55, 61, 48, 66, 59], 64, 52, 9),
    ("Emil", "south", [82, 77, 85, 60, 90], 79, 81, 3),
    ("Farah", "west", [91, 85, 85, 88, 72], 71, 86, 2),
    ("Goran", "north", [64, 73, 69, 75, 40], 75, 66, 5),
    ("Hana", "south", [93, 89, 96, 84, 90], 90, 94, 0),
    ("Ines", "west", [78, 83, 74, 80, 76], 68, 62, 1),
]
CUTOFFS = [(90, "A"), (80, "B"), (70, "C"), (60, "D")]


def mean(values):
    return sum(values) / len(values)


def course_score(homework, midterm, final, late):
    kept = sorted(homework)[1:]
    if final > midterm:
        midterm = (midterm + final) / 2
    penalty = min(5.0, 1.5 * max(0, late - 2))
    return 0.3 * mean(kept) + 0.3 * midterm + 0.4 * final - penalty


def letter(score):
    for cutoff, grade in CUTOFFS:
        if score >= cutoff:
            return grade
    return "F"


graded = [(name, section, course_score(*marks)) for name, section, *marks in STUDENTS]
scores = [score for _, _, score in graded]
average = mean(scores)
spread = math.sqrt(sum((s - average) ** 2 for s in scores) / (len(scores) - 1))
sections = {}
for name, section, score in graded:
    sections.setdefault(section, []).append((name, score))
    print(f"{name}: {score:.3f} {letter(score)} z {(score - average) / spread:.3f}")
for section, members in sorted(sections.items()):
    best = max(members, key=lambda m: m[1])[0]
    print(f"section {section}: mean {mean([s for _, s in members]):.4f} best {best}")
print(f"class mean: {average:.4f}")
print(f"class deviation: {spread:.4f}")
print(f"class median: {sorted(scores)[len(scores) // 2]:.3f}")
