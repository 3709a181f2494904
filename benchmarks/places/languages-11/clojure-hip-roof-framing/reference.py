"""Rafter lengths, cuts and materials for a hipped roof with two pitches (mm)."""
import math

LENGTH, WIDTH = 11400, 7300
MAIN_PITCH, END_PITCH = 35.0, 42.5
OVERHANG, RIDGE_THICKNESS, SPACING = 450, 38, 400
STOCK = [2400, 3000, 3600, 4200, 4800, 5400]


def slope_length(run, pitch):
    return run / math.cos(math.radians(pitch))


def hip_geometry(main_run, end_run, rise):
    plan = math.hypot(main_run, end_run)
    pitch = math.atan2(rise, plan)
    corner = math.atan2(main_run, end_run)
    backing = math.atan(math.sin(pitch) / math.tan(corner))
    cheek = math.atan(math.cos(pitch) * math.tan(corner))
    return math.hypot(plan, rise), math.degrees(pitch), math.degrees(backing), math.degrees(cheek)


def jack_lengths(along, run, pitch):
    lengths = []
    for k in range(1, int(along // SPACING) + 1):
        jack_run = run * k * SPACING / along
        lengths.append(slope_length(jack_run + OVERHANG, pitch))
    return lengths


def offcut(length):
    needed = length + 75
    return min(s for s in STOCK if s >= needed) - length


def tile_courses(length, max_gauge=345, eaves=290):
    courses = math.ceil((length - eaves) / max_gauge)
    return courses + 1, (length - eaves) / courses


def main():
    main_run = (WIDTH - RIDGE_THICKNESS) / 2
    rise = main_run * math.tan(math.radians(MAIN_PITCH))
    end_run = rise / math.tan(math.radians(END_PITCH))
    ridge = LENGTH - 2 * end_run
    common = slope_length(main_run + OVERHANG, MAIN_PITCH)
    hip, pitch, backing, cheek = hip_geometry(main_run, end_run, rise)
    side_jacks = jack_lengths(end_run, main_run, MAIN_PITCH)
    end_jacks = jack_lengths(main_run, end_run, END_PITCH)
    jacks = side_jacks + end_jacks
    courses, gauge = tile_courses(common)
    for label, value in [("rise", rise), ("ridge", ridge), ("common rafter", common),
                         ("hip rafter", hip), ("hip pitch", pitch), ("backing angle", backing),
                         ("cheek cut", cheek), ("longest side jack", side_jacks[-1]),
                         ("longest end jack", end_jacks[-1]), ("jack metres", 4 * sum(jacks) / 1000),
                         ("offcut metres", 4 * sum(map(offcut, jacks)) / 1000), ("batten gauge", gauge)]:
        print(f"{label}: {value:.10f}")
    print(f"jacks: {4 * len(jacks)}")
    print(f"tile courses: {courses}")


main()
