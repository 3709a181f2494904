"""Range table for a ball flying through air with a head wind."""
import math

GRAVITY = 9.80665
MASS = 0.145
RADIUS = 0.0366
WIND = -3.5


def density(height):
    return 1.225 * math.exp(-height / 8500.0)


def acceleration(y, vx, vy):
    area = math.pi * RADIUS ** 2
    k = 0.5 * density(y) * 0.35 * area / MASS
    relative = vx - WIND
    speed = math.hypot(relative, vy)
    return -k * speed * relative, -GRAVITY - k * speed * vy


def fly(speed, degrees, dt=0.01):
    angle = math.radians(degrees)
    x, y, t = 0.0, 1.2, 0.0
    vx, vy = speed * math.cos(angle), speed * math.sin(angle)
    apex = y
    while True:
        ax, ay = acceleration(y, vx, vy)
        mx, my = vx + ax * dt / 2, vy + ay * dt / 2
        ax, ay = acceleration(y + vy * dt / 2, mx, my)
        nx, ny = x + mx * dt, y + my * dt
        if ny < 0:
            part = y / (y - ny)
            return x + part * (nx - x), apex, t + part * dt, abs(my)
        x, y, t = nx, ny, t + dt
        vx, vy = vx + ax * dt, vy + ay * dt
        apex = max(apex, y)


def main():
    for degrees in range(15, 76, 15):
        distance, apex, time, sink = fly(42.0, degrees)
        print(f"range_{degrees}: {distance}")
        print(f"apex_{degrees}: {apex}")
        print(f"time_{degrees}: {time}")
        print(f"sink_{degrees}: {sink}")


main()
