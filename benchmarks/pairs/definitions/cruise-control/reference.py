"""Step response of a PI cruise controller for several gains."""

MASS = 1250.0
DRAG = 0.42
DT = 0.1
MAX_FORCE = 3200.0


def simulate(kp, ki, start=18.0, target=25.0):
    speed, integral, peak, cost = start, 0.0, start, 0.0
    for _ in range(400):
        error = target - speed
        integral += error * DT
        force = max(-MAX_FORCE, min(MAX_FORCE, kp * error + ki * integral))
        speed += (force - DRAG * speed * speed) / MASS * DT
        peak = max(peak, speed)
        cost += abs(error) * DT
    return speed, peak, cost


for kp, ki in [(300, 20), (500, 60), (800, 150), (1200, 400), (2000, 300)]:
    final, peak, cost = simulate(kp, ki)
    print(f"kp={kp} ki={ki} final={final!r} peak={peak!r} iae={cost!r}")
