import math

GRAVITY = 9.81


def fly(speed, angle, height=0.0, drag=0.0, dt=0.02):
    vx = speed * math.cos(math.radians(angle))
    vy = speed * math.sin(math.radians(angle))
    x, y, apex = 0.0, height, height
    while y >= 0:
        v = math.hypot(vx, vy)
        vx -= drag * v * vx * dt
        vy -= (GRAVITY + drag * v * vy) * dt
        x += vx * dt
        y += vy * dt
        apex = max(apex, y)
    return x, apex


shots = {
    "vacuum": fly(30, 40),
    "from wall": fly(30, 40, height=12),
    "in air": fly(30, 40, drag=0.01),
    "wall and air": fly(30, 40, height=12, drag=0.01),
}
for name, (reach, apex) in shots.items():
    print(f"{name}: range {reach:.2f} apex {apex:.2f}")
