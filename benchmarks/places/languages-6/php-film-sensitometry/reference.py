"""Film speed, contrast and printing range from step-wedge densities."""
import math

FIRST_LOG_EXPOSURE = -3.3
STEP = 0.3
# minutes in the developer at 20 C, and the density of each step
STRIPS = [
    (5.5, [0.21, 0.22, 0.26, 0.36, 0.49, 0.63, 0.77, 0.91, 1.04, 1.16, 1.26]),
    (8.0, [0.23, 0.25, 0.32, 0.46, 0.64, 0.83, 1.02, 1.20, 1.37, 1.52, 1.64]),
    (12.0, [0.27, 0.31, 0.42, 0.61, 0.85, 1.10, 1.34, 1.57, 1.78, 1.95, 2.08]),
]


def density_at(curve, log_exposure):
    position = (log_exposure - FIRST_LOG_EXPOSURE) / STEP
    i = min(int(position), len(curve) - 2)
    return curve[i] + (position - i) * (curve[i + 1] - curve[i])


def exposure_for(curve, density):
    i = 1
    while i < len(curve) - 1 and curve[i] < density:
        i += 1
    fraction = (density - curve[i - 1]) / (curve[i] - curve[i - 1])
    return FIRST_LOG_EXPOSURE + STEP * (i - 1 + fraction)


def analyse(curve):
    toe = exposure_for(curve, curve[0] + 0.1)
    speed = 0.8 / 10 ** toe
    gradient = (density_at(curve, toe + 1.3) - density_at(curve, toe)) / 1.3
    stops = (exposure_for(curve, curve[0] + 1.0) - toe) / math.log10(2)
    transmitted = sum(10 ** -d for d in curve[3:8]) / 5
    return speed, gradient, stops, -math.log10(transmitted)


def time_for(gradients, target, celsius):
    low = 0 if target < gradients[1] else 1
    share = (target - gradients[low]) / (gradients[low + 1] - gradients[low])
    minutes = STRIPS[low][0] * (STRIPS[low + 1][0] / STRIPS[low][0]) ** share
    return minutes * math.exp(-0.081 * (celsius - 20))


def main():
    gradients = []
    for name, (_, curve) in zip(["short", "normal", "long"], STRIPS):
        speed, gradient, stops, midtone = analyse(curve)
        gradients.append(gradient)
        print(f"{name} speed: {speed:.10f}")
        print(f"{name} gradient: {gradient:.10f}")
        print(f"{name} range in stops: {stops:.10f}")
        print(f"{name} midtone density: {midtone:.10f}")
    for name, target, celsius in [("pull", 0.5, 20), ("standard", 0.62, 24), ("push", 0.72, 18)]:
        print(f"{name} minutes: {time_for(gradients, target, celsius):.10f}")


main()
