"""Three lifts answer calls; each call goes to the lift that can arrive first."""
FLOORS, FLOOR_TIME, DOOR_TIME = 12, 2, 7


def make_calls(count, seed):
    calls, clock = [], 0
    for _ in range(count):
        seed = (seed * 1103515245 + 12345) % 2 ** 31
        bits = seed >> 8
        clock += 3 + bits % 23
        origin = 0 if bits // 23 % 3 == 0 else bits // 69 % FLOORS
        target = (origin + 1 + bits // 828 % (FLOORS - 1)) % FLOORS
        calls.append((clock, origin, target))
    return calls


def arrival(lift, time, origin):
    return max(lift["free"], time) + abs(lift["floor"] - origin) * FLOOR_TIME


lifts = [{"name": name, "floor": floor, "free": 0, "trips": 0, "empty": 0, "loaded": 0}
         for name, floor in (("A", 0), ("B", 5), ("C", 11))]
waits = []
for time, origin, target in make_calls(60, 2024):
    lift = min(lifts, key=lambda l: arrival(l, time, origin))
    pickup = arrival(lift, time, origin)
    ride = abs(target - origin)
    waits.append(pickup - time)
    lift["empty"] += abs(lift["floor"] - origin)
    lift["loaded"] += ride
    lift["trips"] += 1
    lift["free"] = pickup + 2 * DOOR_TIME + ride * FLOOR_TIME
    lift["floor"] = target

for lift in lifts:
    print(f"lift {lift['name']} trips: {lift['trips']}")
    print(f"lift {lift['name']} floors: {lift['loaded']} loaded, {lift['empty']} empty")
    print(f"lift {lift['name']} parks: floor {lift['floor']} at {lift['free']}")
waits.sort()
print(f"mean wait: {sum(waits) / len(waits):.2f}")
print(f"90th percentile wait: {waits[len(waits) * 9 // 10]}")
print(f"worst three waits: {sum(waits[-3:])}")
print(f"waits over 20 s: {sum(1 for w in waits if w > 20)}")
