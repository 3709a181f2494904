"""Swing a ship's compass: deviation coefficients and a steering card."""
import math

LANDMARK_TRUE = 357.2
CHART_VARIATION, ANNUAL_CHANGE, YEARS = -3.75, 8.0, 9
# Compass heading, and the compass bearing of the landmark on that heading.
SWING = [(0, 1.4), (45, 356.3), (90, 355.1), (135, 357.0),
         (180, 357.6), (225, 359.2), (270, 3.5), (315, 4.9)]
COURSES = [12, 78, 141, 203, 266, 359]


def signed(angle):
    return (angle + 180) % 360 - 180


def harmonics(heading):
    h = math.radians(heading)
    return [1.0, math.sin(h), math.cos(h), math.sin(2 * h), math.cos(2 * h)]


def coefficients(observed):
    sums = [0.0] * 5
    for heading, dev in observed:
        for i, term in enumerate(harmonics(heading)):
            sums[i] += dev * term
    n = len(observed)
    return [s / n if i == 0 else 2 * s / n for i, s in enumerate(sums)]


def deviation(coeffs, heading):
    return sum(c * t for c, t in zip(coeffs, harmonics(heading)))


def course_to_steer(coeffs, magnetic):
    compass = magnetic
    for _ in range(6):
        compass = magnetic - deviation(coeffs, compass)
    return compass % 360


def at_new_latitude(coeffs, field_ratio, old_dip, new_dip, induced=0.3):
    dip_ratio = math.tan(math.radians(new_dip)) / math.tan(math.radians(old_dip))
    a, b, c, d, e = coeffs
    return [a, b * ((1 - induced) * field_ratio + induced * dip_ratio), c * field_ratio, d, e]


def main():
    variation = CHART_VARIATION + ANNUAL_CHANGE * YEARS / 60
    observed = [(h, signed(LANDMARK_TRUE - variation - b)) for h, b in SWING]
    coeffs = coefficients(observed)
    print(f"variation: {variation:.12f}")
    for name, value in zip("ABCDE", coeffs):
        print(f"coefficient {name}: {value:.12f}")
    squares = sum((dev - deviation(coeffs, h)) ** 2 for h, dev in observed)
    print(f"standard error: {math.sqrt(squares / (len(observed) - 5)):.12f}")
    for true in COURSES:
        print(f"steer for {true}: {course_to_steer(coeffs, true - variation):.9f}")
    south = at_new_latitude(coeffs, 0.62, 66.5, -28.0)
    worst = max((deviation(south, h) for h in range(0, 360, 15)), key=abs)
    print(f"worst southern deviation: {worst:.12f}")


main()
