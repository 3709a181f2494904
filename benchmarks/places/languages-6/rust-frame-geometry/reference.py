"""Steering and fit figures of bicycle frames, in millimetres and degrees."""
import math

# Name, head angle, seat angle, fork length, rake, head tube, reach, drop, chainstay, wheel radius.
FRAMES = [("race", 73.2, 73.8, 368.0, 43.0, 148.0, 389.0, 70.0, 408.0, 339.0),
          ("gravel", 70.8, 73.5, 398.0, 51.0, 162.0, 384.0, 77.0, 430.0, 354.0),
          ("trail", 65.0, 76.5, 551.0, 44.0, 112.0, 462.0, 58.0, 437.0, 372.0)]
HEADSET = 9.0
SADDLE_HEIGHT = 735.0


def steering(head, rake, radius):
    trail = (radius * math.cos(head) - rake) / math.sin(head)
    return trail, trail * math.sin(head) * math.cos(head)


def front_end(head, fork, rake, tube, reach, drop):
    axis = math.sqrt(fork ** 2 - rake ** 2) + tube + HEADSET
    stack = drop + axis * math.sin(head) - rake * math.cos(head)
    return stack, reach + axis * math.cos(head) + rake * math.sin(head)


def toe_clearance(front, drop, radius):
    return math.hypot(front, drop) - (radius + 172.5 + 85.0)


def report(name, head, seat, fork, rake, tube, reach, drop, stay, radius):
    head, seat = math.radians(head), math.radians(seat)
    trail, flop = steering(head, rake, radius)
    stack, front = front_end(head, fork, rake, tube, reach, drop)
    rear = math.sqrt(stay ** 2 - drop ** 2)
    mass_x = rear - SADDLE_HEIGHT * math.cos(seat) + 215.0
    mass_y = radius - drop + SADDLE_HEIGHT * math.sin(seat) + 90.0
    rows = [("trail", trail), ("flop", flop), ("stack", stack), ("wheelbase", front + rear),
            ("top_tube", reach + stack / math.tan(seat)),
            ("toe_clearance", toe_clearance(front, drop, radius)),
            ("front_load", 100 * mass_x / (front + rear)),
            ("loop_out", math.degrees(math.atan(mass_x / mass_y)))]
    for label, value in rows:
        print(f"{name}_{label} {value:.9f}")


for frame in FRAMES:
    report(*frame)
