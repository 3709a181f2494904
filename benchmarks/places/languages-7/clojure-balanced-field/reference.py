"""Decision speed and balanced field length of a twin jet."""
import math

G = 9.80665
WING_AREA = 92.5
ENGINE_THRUST = 82000.0
# name, mass in kg, air density, uphill slope in degrees, braking friction
CASES = [("coastal", 47500, 1.225, 0.0, 0.38), ("plateau", 45200, 1.006, 0.7, 0.36), ("wet", 49800, 1.19, -0.4, 0.24)]


def acceleration(case, v, engines, braking):
    _, mass, rho, slope, mu_brake = case
    q_area = 0.5 * rho * v * v * WING_AREA
    cl, cd, mu = (0.1, 0.14, mu_brake) if braking else (0.62, 0.071, 0.02)
    thrust = engines * ENGINE_THRUST * (rho / 1.225) ** 0.8 * (1 - 0.0021 * v)
    friction = mu * (mass * G - q_area * cl)
    return (thrust - q_area * cd - friction) / mass - G * math.sin(math.radians(slope))


def roll(case, v_from, v_to, engines, braking=False):
    dv = (v_to - v_from) / 40
    distance = 0.0
    for i in range(40):
        v = v_from + (i + 0.5) * dv
        distance += v * dv / acceleration(case, v, engines, braking)
    return distance


def liftoff_speed(case):
    return 1.12 * math.sqrt(2 * case[1] * G / (case[2] * WING_AREA * 2.05))


def go_and_stop(case, v1):
    v_lof = liftoff_speed(case)
    start = roll(case, 0.0, v1, 2)
    radius = v_lof ** 2 / (0.15 * G)
    airborne = math.sqrt(radius ** 2 - (radius - 10.7) ** 2)
    go = start + roll(case, v1, v_lof, 1) + airborne
    stop = start + 2.0 * v1 + roll(case, v1, 0.0, 0, True)
    return go, stop


def decision_speed(case):
    low, high = 20.0, liftoff_speed(case)
    for _ in range(45):
        mid = (low + high) / 2
        go, stop = go_and_stop(case, mid)
        if go > stop:
            low = mid
        else:
            high = mid
    return (low + high) / 2


for case in CASES:
    v1 = decision_speed(case)
    print(f"{case[0]}_liftoff_kt {liftoff_speed(case) / 0.514444:.8f}")
    print(f"{case[0]}_v1_kt {v1 / 0.514444:.8f}")
    print(f"{case[0]}_all_engine_roll {roll(case, 0.0, liftoff_speed(case), 2):.8f}")
    print(f"{case[0]}_field_length {max(go_and_stop(case, v1)):.8f}")
