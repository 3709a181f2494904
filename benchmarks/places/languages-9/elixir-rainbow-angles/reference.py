import math

BANDS = [("violet", 0.405), ("green", 0.532), ("red", 0.671)]
DROP_RADIUS_UM = 280.0
AIRY_ZEROS = (1.01879, 3.24820)


def water_index(microns):
    return 1.3242 + 0.00309 / microns ** 2 - 1.2e-5 / microns ** 4


def caustic_ray(index, bounces):
    incidence = math.acos(math.sqrt((index ** 2 - 1) / (bounces * (bounces + 2))))
    return incidence, math.asin(math.sin(incidence) / index)


def bow_radius(index, bounces):
    i, r = caustic_ray(index, bounces)
    deviation = 2 * (i - r) + bounces * (math.pi - 2 * r)
    return abs(180 - math.degrees(deviation))


def brightness(index, bounces):
    i, r = caustic_ray(index, bounces)
    across = (math.sin(i - r) / math.sin(i + r)) ** 2
    along = (math.tan(i - r) / math.tan(i + r)) ** 2
    s, p = [(1 - f) ** 2 * f ** bounces for f in (across, along)]
    return 50 * (s + p), (s - p) / (s + p)


def fringe_gap(index, microns):
    size = 2 * math.pi * DROP_RADIUS_UM / microns
    h = 9 * math.sqrt(4 - index ** 2) / (4 * (index ** 2 - 1) ** 1.5)
    scale = (h / (3 * size ** 2)) ** (1 / 3)
    return math.degrees(scale * (AIRY_ZEROS[1] - AIRY_ZEROS[0]))


def main():
    radii = {1: [], 2: []}
    for name, microns in BANDS:
        index = water_index(microns)
        for bounces in (1, 2):
            radius = bow_radius(index, bounces)
            percent, polarised = brightness(index, bounces)
            radii[bounces].append(radius)
            print(f"{name} bow {bounces} radius {radius:.10f} light {percent:.10f} polarised {polarised:.10f}")
        print(f"{name} fringe {fringe_gap(index, microns):.10f}")
    print(f"dark_band {min(radii[2]) - max(radii[1]) - 0.53:.10f}")


main()
