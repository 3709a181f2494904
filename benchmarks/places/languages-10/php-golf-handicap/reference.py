"""Golf handicaps from hole-by-hole cards."""
import math

PAR = [4, 5, 3, 4, 4, 3, 5, 4, 4]
STROKE_INDEX = [3, 7, 9, 1, 5, 8, 4, 2, 6]
TEES = {"white": (36.4, 131), "yellow": (35.1, 124), "red": (33.8, 116)}
START_INDEX = 17.3
ROUNDS = [
    ("yellow", [5, 6, 4, 8, 5, 3, 6, 6, 5]),
    ("white", [6, 7, 3, 6, 5, 7, 6, 5, 5]),
    ("red", [4, 5, 4, 5, 6, 3, 9, 5, 4]),
    ("yellow", [5, 5, 3, 5, 4, 4, 6, 9, 4]),
    ("white", [8, 6, 4, 5, 5, 4, 5, 6, 8]),
    ("red", [5, 6, 2, 5, 4, 4, 5, 5, 5]),
]


def course_handicap(index, tee):
    rating, slope = TEES[tee]
    return index / 2 * slope / 113 + rating - sum(PAR)


def strokes_received(playing, hole):
    each, extra = divmod(playing, len(PAR))
    return each + (1 if STROKE_INDEX[hole] <= extra else 0)


def score_card(scores, playing):
    adjusted = points = 0
    for hole, score in enumerate(scores):
        net_par = PAR[hole] + strokes_received(playing, hole)
        adjusted += min(score, net_par + 2)
        points += max(0, net_par + 2 - score)
    return adjusted, points


def revise(index, differentials):
    best = sorted(differentials)[:(len(differentials) + 1) // 2]
    target = 0.96 * sum(best) / len(best)
    return index + 0.6 * (target - index)


def main():
    index = START_INDEX
    differentials = []
    for number, (tee, scores) in enumerate(ROUNDS, 1):
        rating, slope = TEES[tee]
        playing = math.floor(course_handicap(index, tee) + 0.5)
        adjusted, points = score_card(scores, playing)
        differentials.append(2 * (adjusted - rating) * 113 / slope)
        index = revise(index, differentials)
        print(f"round_{number} stableford {points}")
        print(f"round_{number} differential {differentials[-1]:.9f}")
        print(f"round_{number} index {index:.9f}")
    for tee in TEES:
        print(f"{tee} course_handicap {course_handicap(index, tee):.10f}")


main()
