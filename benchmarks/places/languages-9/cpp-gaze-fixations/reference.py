"""Fixations and saccades in an eye-tracker recording."""
import math
import statistics

GAZE = [(212, 305), (215, 301), (210, 308), (214, 304), (217, 306), (330, 290), (468, 271), (472, 268),
        (470, 275), (475, 270), (640, 420), (802, 566), (806, 571), (799, 569), (804, 563), (808, 568),
        (803, 572), (610, 590), (607, 594), (395, 612), (391, 618), (398, 615), (300, 450), (236, 322),
        (240, 318), (233, 325), (238, 329), (241, 324), (235, 320), (244, 327), (520, 180), (871, 142),
        (866, 147), (874, 139), (869, 151)]
SAMPLE_MS = 40
PIXEL_MM, DISTANCE_MM = 0.27, 620.0


def dispersion(points):
    xs, ys = zip(*points)
    return max(xs) - min(xs) + max(ys) - min(ys)


def fixations(points, limit=22, shortest=3):
    found, start = [], 0
    while start + shortest <= len(points):
        end = start + shortest
        if dispersion(points[start:end]) > limit:
            start += 1
            continue
        while end < len(points) and dispersion(points[start:end + 1]) <= limit:
            end += 1
        xs, ys = zip(*points[start:end])
        found.append((sum(xs) / len(xs), sum(ys) / len(ys), len(xs) * SAMPLE_MS))
        start = end
    return found


def visual_angle(a, b):
    size = math.hypot(b[0] - a[0], b[1] - a[1]) * PIXEL_MM
    return math.degrees(2 * math.atan(size / (2 * DISTANCE_MM)))


def dwell_entropy(found):
    dwell = {}
    for x, y, ms in found:
        zone = (int(x // 320), int(y // 360))
        dwell[zone] = dwell.get(zone, 0) + ms
    total = sum(dwell.values())
    return -sum(ms / total * math.log2(ms / total) for ms in dwell.values())


def main():
    found = fixations(GAZE)
    angles = [visual_angle(a, b) for a, b in zip(found, found[1:])]
    speeds = [520 * (1 - math.exp(-angle / 8.5)) for angle in angles]
    print(f"fixations {len(found)}")
    print(f"fixated_ms {sum(f[2] for f in found)}")
    print(f"median_ms {statistics.median(f[2] for f in found):.10g}")
    print(f"scanpath_deg {sum(angles):.10g}")
    print(f"longest_deg {max(angles):.10g}")
    print(f"amplitude_sd {statistics.stdev(angles):.10g}")
    print(f"mean_peak_speed {statistics.fmean(speeds):.10g}")
    print(f"leftward {sum(b[0] < a[0] for a, b in zip(found, found[1:]))}")
    print(f"dwell_entropy {dwell_entropy(found):.10g}")


main()
