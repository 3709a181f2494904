"""Cool a rod with an implicit scheme and a tridiagonal solver."""
import math

N = 15
LENGTH, DIFFUSIVITY, LOSS, DT = 1.2, 0.011, 0.03, 0.4
LEFT, RIGHT, AMBIENT = 80.0, 25.0, 18.0


def solve(off, diagonal, rhs):
    n = len(rhs)
    pivot = [diagonal] * n
    rhs = rhs[:]
    for i in range(1, n):
        w = off / pivot[i - 1]
        pivot[i] -= w * off
        rhs[i] -= w * rhs[i - 1]
    x = [0.0] * n
    x[-1] = rhs[-1] / pivot[-1]
    for i in reversed(range(n - 1)):
        x[i] = (rhs[i] - off * x[i + 1]) / pivot[i]
    return x


dx = LENGTH / (N + 1)
r = DIFFUSIVITY * DT / (2 * dx ** 2)
u = [LEFT] + [40 + 55 * math.sin(math.pi * i / (N + 1)) for i in range(1, N + 1)] + [RIGHT]
escaped = 0.0
for step in range(1, 41):
    rhs = [u[i] + r * (u[i - 1] - 2 * u[i] + u[i + 1]) + LOSS * DT * AMBIENT
           for i in range(1, N + 1)]
    rhs[0] += r * LEFT
    rhs[-1] += r * RIGHT
    u[1:-1] = solve(-r, 1 + 2 * r + LOSS * DT, rhs)
    escaped += DIFFUSIVITY * DT * (u[-2] - u[-1]) / dx
    if step % 8 == 0:
        mean = (sum(u) - (u[0] + u[-1]) / 2) / (N + 1)
        print(f"step {step} mean: {mean:.8f}")
        print(f"step {step} middle: {u[(N + 1) // 2]:.8f}")
steepest = max(abs(b - a) for a, b in zip(u, u[1:])) / dx
warm = sum(t > 50 for t in u)
print(f"escaped heat: {escaped:.8f}")
print(f"steepest gradient: {steepest:.8f}")
print(f"warm nodes: {warm}")
