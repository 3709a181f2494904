"""Depth of field, background blur and focus stacking. Lengths are in millimetres."""
import math

SENSORS = {"full": (36.0, 24.0), "crop": (23.5, 15.6), "medium": (43.8, 32.9)}
# name, sensor, focal length, f-number, subject distance
SHOTS = [
    ("portrait", "full", 85.0, 1.8, 2400.0),
    ("street", "crop", 23.0, 5.6, 3000.0),
    ("product", "medium", 120.0, 11.0, 650.0),
    ("flower", "crop", 60.0, 8.0, 280.0),
]
WAVELENGTH = 0.00055


def confusion(sensor, f_number, magnification):
    allowed = math.hypot(*sensor) / 1500
    airy = 2.44 * WAVELENGTH * f_number * (1 + magnification)
    return math.sqrt(max(allowed ** 2 - airy ** 2, (allowed / 2) ** 2))


def limits(focal, f_number, circle, distance):
    hyperfocal = focal * focal / (f_number * circle) + focal
    near = distance * (hyperfocal - focal) / (hyperfocal + distance - 2 * focal)
    far = distance * (hyperfocal - focal) / (hyperfocal - distance)
    return near, far


def blur(focal, f_number, magnification, distance, behind):
    return focal * magnification / f_number * behind / (distance + behind)


def stack_frames(focal, f_number, circle, start, end):
    frames = 0
    while start < end:
        start = limits(focal, f_number, circle, start)[1]
        frames += 1
    return frames


def main():
    for name, size, focal, f_number, distance in SHOTS:
        sensor = SENSORS[size]
        magnification = focal / (distance - focal)
        circle = confusion(sensor, f_number, magnification)
        near, far = limits(focal, f_number, circle, distance)
        view = math.degrees(2 * math.atan(sensor[0] / (2 * focal * (1 + magnification))))
        disc = blur(focal, f_number, magnification, distance, 4000.0)
        stops = math.log2((f_number * (1 + magnification)) ** 2)
        print(f"{name} near: {near:.11f}")
        print(f"{name} far: {far:.11f}")
        print(f"{name} view angle: {view:.11f}")
        print(f"{name} blur percent: {100 * disc / sensor[0]:.11f}")
        print(f"{name} aperture value: {stops:.11f}")
        print(f"{name} frames: {stack_frames(focal, f_number, circle, distance, 1.25 * distance)}")


main()
