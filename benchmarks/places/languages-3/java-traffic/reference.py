"""Nagel-Schreckenberg traffic on a ring road with one signal."""
ROAD, MAX_SPEED, STEPS, WARMUP = 120, 5, 200, 40
SIGNAL, CYCLE, GREEN = 70, 30, 21


class Random:
    def __init__(self, seed):
        self.state = seed

    def uniform(self):
        self.state = self.state * 48271 % 2147483647
        return self.state / 2147483647


def simulate(count, rng):
    position = [i * ROAD // count for i in range(count)]
    speed = [0] * count
    moved = stopped = laps = worst = 0
    for step in range(STEPS):
        red = step % CYCLE >= GREEN
        for i in range(count):
            gap = (position[(i + 1) % count] - position[i] - 1) % ROAD
            if red and position[i] < SIGNAL:
                gap = min(gap, SIGNAL - position[i] - 1)
            dawdle = 0.4 if speed[i] == 0 else 0.15
            speed[i] = min(speed[i] + 1, MAX_SPEED, gap)
            if rng.uniform() < dawdle and speed[i] > 0:
                speed[i] -= 1
        for i in range(count):
            if position[i] + speed[i] >= ROAD:
                laps += 1
            position[i] = (position[i] + speed[i]) % ROAD
        if step >= WARMUP:
            moved += sum(speed)
            stopped += speed.count(0)
            worst = max(worst, speed.count(0))
    samples = (STEPS - WARMUP) * count
    return moved / samples, stopped / samples, laps, worst


rng = Random(90210)
for count in (9, 17, 31, 53):
    mean_speed, standing, laps, worst = simulate(count, rng)
    print(f"{count} cars mean speed: {mean_speed:.4f}")
    print(f"{count} cars flow: {mean_speed * count / ROAD:.4f}")
    print(f"{count} cars standing: {standing:.4f} peak {worst}")
    print(f"{count} cars laps: {laps}")
