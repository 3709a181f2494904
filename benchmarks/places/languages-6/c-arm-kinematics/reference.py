"""Damped least-squares inverse kinematics of a planar three-link arm."""
import math

LINKS = [0.45, 0.32, 0.18]
MASSES = [3.1, 1.9, 0.8]
LIMITS = [2.9, 2.2, 1.6]
TARGETS = [(0.62, 0.35), (0.10, 0.71), (-0.38, 0.22), (0.55, -0.41)]
DAMPING = 0.15
MAX_STEP = 0.35


def joints(q):
    points, heading = [(0.0, 0.0)], 0.0
    for length, angle in zip(LINKS, q):
        heading += angle
        x, y = points[-1]
        points.append((x + length * math.cos(heading), y + length * math.sin(heading)))
    return points


def jacobian(points):
    tx, ty = points[-1]
    jx = [y - ty for _, y in points[:-1]]
    jy = [tx - x for x, _ in points[:-1]]
    return jx, jy


def dot(u, v):
    return sum(a * b for a, b in zip(u, v))


def step(q, target):
    points = joints(q)
    ex, ey = target[0] - points[-1][0], target[1] - points[-1][1]
    jx, jy = jacobian(points)
    a, b, d = dot(jx, jx) + DAMPING ** 2, dot(jx, jy), dot(jy, jy) + DAMPING ** 2
    det = a * d - b * b
    fx, fy = (d * ex - b * ey) / det, (a * ey - b * ex) / det
    dq = [u * fx + v * fy for u, v in zip(jx, jy)]
    scale = MAX_STEP / max(MAX_STEP, max(abs(v) for v in dq))
    return [max(-lim, min(lim, v + scale * dv)) for v, dv, lim in zip(q, dq, LIMITS)]


def holding_torque(points, joint):
    return sum(9.81 * MASSES[k] * ((points[k][0] + points[k + 1][0]) / 2 - points[joint][0])
               for k in range(joint, len(LINKS)))


def main():
    q = [0.3, 0.6, 0.4]
    for n, target in enumerate(TARGETS, 1):
        for _ in range(4):
            q = step(q, target)
        points = joints(q)
        jx, jy = jacobian(points)
        dexterity = math.sqrt(dot(jx, jx) * dot(jy, jy) - dot(jx, jy) ** 2)
        print(f"pose {n} angles:", *(f"{v:.10g}" for v in q))
        print(f"pose {n} miss: {math.dist(points[-1], target):.10g}")
        print(f"pose {n} manipulability: {dexterity:.10g}")
        print(f"pose {n} torques:", *(f"{holding_torque(points, j):.10g}" for j in range(3)))


main()
