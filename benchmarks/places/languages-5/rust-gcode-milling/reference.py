"""Path length, cycle time and tool wear of a milling program."""
import math

PROGRAM = """G0 X10 Y10 Z5
G1 Z-2.5 F120 S4200
G1 X70.5 F480
G3 X82.5 Y22 I0 J12
G1 Y48 F420
G2 X90.5 Y56 I8 J0 S5100
G1 X104 Y61.5 Z-4 F300
G3 X104 Y43.5 I0 J-9
G2 X98 Y37.5 I-6 J0 F260
G0 Z25"""
RAPID, ACCELERATION = 6000.0, 350.0
DIAMETER, TAYLOR_C, TAYLOR_N = 10.0, 340.0, 0.28


def parse(line):
    return {word[0]: float(word[1:]) for word in line.split()}


def arc_length(start, end, i, j, clockwise):
    first = math.atan2(-j, -i)
    last = math.atan2(end[1] - start[1] - j, end[0] - start[0] - i)
    sweep = (first - last if clockwise else last - first) % math.tau
    return math.hypot(sweep * math.hypot(i, j), end[2] - start[2])


def move_time(length, feed):
    speed = feed / 60
    if length < speed ** 2 / ACCELERATION:
        return 2 * math.sqrt(length / ACCELERATION)
    return length / speed + speed / ACCELERATION


def tool_life(rpm):
    surface_speed = math.pi * DIAMETER * rpm / 1000
    return 60 * (TAYLOR_C / surface_speed) ** (1 / TAYLOR_N)


def main():
    position = [0.0, 0.0, 20.0]
    feed = rpm = cycle = cut = wear = 0.0
    for number, line in enumerate(PROGRAM.splitlines(), 1):
        words = parse(line)
        code = int(words["G"])
        feed, rpm = words.get("F", feed), words.get("S", rpm)
        target = [words.get(axis, old) for axis, old in zip("XYZ", position)]
        if code >= 2:
            length = arc_length(position, target, words["I"], words["J"], code == 2)
        else:
            length = math.dist(position, target)
        seconds = move_time(length, RAPID if code == 0 else feed)
        cycle += seconds
        if code != 0:
            cut += length
            wear += seconds / tool_life(rpm)
        position = target
        print(f"seconds_{number} {seconds:.10f}")
    print(f"cut_length {cut:.8f}")
    print(f"cycle_seconds {cycle:.9f}")
    print(f"parts_per_tool {1 / wear:.9f}")


main()
