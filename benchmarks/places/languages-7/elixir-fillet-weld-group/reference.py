"""Size the fillet welds of a bracket under eccentric loads, by the elastic method."""
import math

# weld runs as pairs of end points, in mm
RUNS = [((0.0, 0.0), (0.0, 240.0)), ((0.0, 240.0), (150.0, 240.0)),
        ((0.0, 0.0), (110.0, 0.0)), ((110.0, 0.0), (140.0, 40.0))]
# name, force in N, point of application in mm
LOADS = [("hoist", (0.0, -92000.0), (380.0, 200.0)), ("sway", (41000.0, -36000.0), (320.0, 260.0)),
         ("uplift", (-15000.0, 58000.0), (290.0, 60.0)), ("parked", (2500.0, -9000.0), (210.0, 120.0))]
DESIGN_STRESS = 0.6 * 480 * 0.75
MIN_LEG = 4


def centroid(runs):
    total = sum(math.dist(a, b) for a, b in runs)
    x = sum(math.dist(a, b) * (a[0] + b[0]) / 2 for a, b in runs) / total
    y = sum(math.dist(a, b) * (a[1] + b[1]) / 2 for a, b in runs) / total
    return total, (x, y)


def polar_moment(runs, centre):
    moment = 0.0
    for a, b in runs:
        length = math.dist(a, b)
        middle = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        moment += length ** 3 / 12 + length * math.dist(middle, centre) ** 2
    return moment


def line_force(point, force, torque, total, centre, polar):
    qx = force[0] / total - torque * (point[1] - centre[1]) / polar
    qy = force[1] / total + torque * (point[0] - centre[0]) / polar
    return math.hypot(qx, qy)


def leg_size(peak):
    throat = peak / DESIGN_STRESS
    return max(MIN_LEG, math.ceil(throat * math.sqrt(2)))


def filler_grams(leg, total):
    return 1.15 * leg * leg / 2 * total * 0.00785 / 0.88


def main():
    total, centre = centroid(RUNS)
    polar = polar_moment(RUNS, centre)
    print(f"weld length: {total:.8f}")
    print(f"centroid x: {centre[0]:.9f}")
    print(f"centroid y: {centre[1]:.9f}")
    print(f"polar moment: {polar:.4f}")
    for name, force, at in LOADS:
        torque = (at[0] - centre[0]) * force[1] - (at[1] - centre[1]) * force[0]
        peak = max(line_force(p, force, torque, total, centre, polar) for run in RUNS for p in run)
        leg = leg_size(peak)
        print(f"{name} torque: {torque / 1000:.7f}")
        print(f"{name} peak: {peak:.8f}")
        print(f"{name} leg: {leg}")
        print(f"{name} usage: {peak * math.sqrt(2) / (leg * DESIGN_STRESS):.11f}")
        print(f"{name} filler: {filler_grams(leg, total):.9f}")


main()
