import math

GRAVITY = 9.81
DRAG = 0.03
RESTITUTION = 0.72
GRIP = 0.88
DT = 0.01

x, y = 0.0, 1.8
vx, vy = 4.2, 2.5
time = 0.0
bounces = 0
while bounces < 5:
    speed = math.hypot(vx, vy)
    vx -= DRAG * speed * vx * DT
    vy -= (GRAVITY + DRAG * speed * vy) * DT
    x += vx * DT
    y += vy * DT
    time += DT
    if y < 0:
        y = 0.0
        vy = -vy * RESTITUTION
        vx *= GRIP
        bounces += 1
        print(f"bounce {bounces} time {time:.2f} distance {x:.3f}")
print(f"energy {0.5 * (vx * vx + vy * vy):.4f}")
