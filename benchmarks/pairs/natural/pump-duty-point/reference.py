"""Find where a variable-speed pump meets the head curve of a rising main."""

import math

GRAVITY = 9.81
DENSITY = 998.2
VISCOSITY = 1.004e-6
STATIC_HEAD = 18.5
# length (m), bore (mm), roughness (mm), sum of fitting coefficients
PIPES = [(12.0, 200, 0.045, 1.9), (340.0, 150, 0.26, 5.4), (610.0, 180, 0.007, 2.3)]


def friction_factor(reynolds, relative_roughness):
    if reynolds < 2300:
        return 64 / reynolds
    x = 7.0
    for _ in range(20):
        x = -2 * math.log10(relative_roughness / 3.7 + 2.51 * x / reynolds)
    return 1 / x**2


def system_head(flow):
    head = STATIC_HEAD
    for length, bore, roughness, fittings in PIPES:
        diameter = bore / 1000
        velocity = flow / (math.pi * diameter**2 / 4)
        friction = friction_factor(velocity * diameter / VISCOSITY, roughness / bore)
        head += (friction * length / diameter + fittings) * velocity**2 / (2 * GRAVITY)
    return head


def pump_head(flow, speed):
    return 52.0 * speed**2 - 35.0 * speed * flow - 7400.0 * flow**2


def duty_flow(speed):
    low, high = 1e-4, 0.1
    while high - low > 1e-13:
        middle = (low + high) / 2
        if pump_head(middle, speed) > system_head(middle):
            low = middle
        else:
            high = middle
    return (low + high) / 2


for percent in range(70, 101, 10):
    speed = percent / 100
    flow = duty_flow(speed)
    head = system_head(flow)
    ratio = flow / (0.042 * speed)
    efficiency = 0.79 * ratio * (2 - ratio)
    power = DENSITY * GRAVITY * flow * head / efficiency / 1000
    print(f"flow_l_s_{percent}", 1000 * flow)
    print(f"head_m_{percent}", head)
    print(f"efficiency_{percent}", efficiency)
    print(f"power_kw_{percent}", power)
    print(f"kwh_per_m3_{percent}", power / (3600 * flow))
