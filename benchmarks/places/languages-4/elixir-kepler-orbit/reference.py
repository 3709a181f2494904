"""Position and speed along an eccentric Earth orbit."""
import math

MU = 398600.4418
AXIS = 26560.0
ECC = 0.72
INCLINATION = math.radians(63.4)
PERIGEE = math.radians(280.0)


def eccentric_anomaly(mean):
    e = math.pi
    for _ in range(50):
        step = (e - ECC * math.sin(e) - mean) / (1 - ECC * math.cos(e))
        e -= step
        if abs(step) < 1e-13:
            break
    return e


def state(t):
    motion = math.sqrt(MU / AXIS ** 3)
    e = eccentric_anomaly(motion * t % (2 * math.pi))
    anomaly = math.atan2(math.sqrt(1 - ECC * ECC) * math.sin(e), math.cos(e) - ECC)
    radius = AXIS * (1 - ECC * math.cos(e))
    speed = math.sqrt(MU * (2 / radius - 1 / AXIS))
    latitude = math.asin(math.sin(INCLINATION) * math.sin(PERIGEE + anomaly))
    return radius, speed, math.degrees(latitude)


def main():
    print(f"period: {2 * math.pi * math.sqrt(AXIS ** 3 / MU)}")
    for hour in range(1, 16, 2):
        radius, speed, latitude = state(hour * 3600)
        print(f"hour {hour} altitude: {radius - 6378.137}")
        print(f"hour {hour} speed: {speed}")
        print(f"hour {hour} latitude: {latitude}")


if __name__ == "__main__":
    main()
