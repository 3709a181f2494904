"""A morning at a canal lock: levelling times, waits and water drawn."""
import math

LENGTH, WIDTH, LIFT = 62.0, 7.2, 3.4  # metres
GRAVITY, GATE_MINUTES = 9.81, 1.5
# Name, arrival in minutes, length in metres, bound upstream.
BOATS = [("Alder", 4.0, 38.5, True), ("Bittern", 6.5, 17.0, True), ("Curlew", 2.0, 21.0, False),
         ("Dunlin", 11.0, 55.0, False), ("Egret", 3.5, 18.5, True), ("Fulmar", 31.0, 12.0, False),
         ("Gannet", 33.0, 44.0, True), ("Heron", 150.0, 26.0, True), ("Ibis", 14.0, 24.5, False),
         ("Jay", 152.0, 14.0, True)]


def level(culvert, discharge, opening_time):
    head, t, dt, peak = LIFT, 0.0, 0.5, 0.0
    while True:
        t += dt
        flow = discharge * culvert * min(t / opening_time, 1.0) * math.sqrt(2 * GRAVITY * head)
        peak = max(peak, flow)
        drop = flow * dt / (LENGTH * WIDTH)
        if head - drop < 0.02:
            return (t - dt + dt * (head - 0.02) / drop) / 60, peak
        head -= drop


def load(queue, now, upstream):
    room, batch = LENGTH, []
    for boat in queue:
        _, arrival, length, bound = boat
        if arrival <= now and bound == upstream and length + 2.0 <= room:
            batch.append(boat)
            room -= length + 2.0
    return batch


def operate(fill, empty):
    queue = sorted(BOATS, key=lambda b: b[1])
    now, low, water, waits = 0.0, True, 0.0, {}
    while queue:
        now = max(now, queue[0][1])
        batch = load(queue, now, low)
        for boat in batch:
            waits[boat[0]] = now - boat[1]
            now += 0.8 + boat[2] / 45
            queue.remove(boat)
        now += 2 * GATE_MINUTES + (fill if low else empty) + 0.6 * len(batch)
        if low:
            water += LENGTH * WIDTH * LIFT
        low = not low
    return now, water, waits


fill, fill_peak = level(1.6, 0.72, 90.0)
empty, empty_peak = level(1.9, 0.66, 60.0)
finish, water, waits = operate(fill, empty)
print(f"fill minutes: {fill:.10f}")
print(f"fill peak flow: {fill_peak:.10f}")
print(f"empty minutes: {empty:.10f}")
print(f"empty peak flow: {empty_peak:.10f}")
print(f"finish: {finish:.9f}")
print(f"water drawn: {water:.7f}")
for name in sorted(waits):
    print(f"{name} wait: {waits[name]:.10f}")
