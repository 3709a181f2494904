"""Emptying a container bay in pick-up order, under three relocation rules."""
BAY = [[7, 2, 15, 11], [4, 18, 9], [13, 1, 20, 6, 16], [10, 19, 3], [5, 14, 21, 8], [17, 12, 22]]
MAX_TIER = 5
EMPTY = 99


def earliest(stack):
    return min(stack, default=EMPTY)


def penalty(rule, stack, box, gap):
    if rule == "nearest":
        return gap
    if rule == "lowest":
        return 10 * len(stack) + gap
    if earliest(stack) > box:
        return earliest(stack) - box
    return 200 - earliest(stack)


def crane_seconds(columns, from_tier, to_tier):
    hoist = (MAX_TIER + 1 - from_tier) + (MAX_TIER + 1 - to_tier)
    return 24 + 2.4 * columns ** 0.8 + 5.15 * hoist


def blockers(bay):
    return sum(box > earliest(stack[:i]) for stack in bay for i, box in enumerate(stack))


def empty_bay(rule):
    bay = [list(stack) for stack in BAY]
    handled, waits = {}, []
    for wanted in range(1, sum(map(len, BAY)) + 1):
        home = next(i for i, stack in enumerate(bay) if wanted in stack)
        seconds = 0.0
        while bay[home][-1] != wanted:
            box = bay[home].pop()
            room = [i for i, stack in enumerate(bay) if i != home and len(stack) < MAX_TIER]
            to = min(room, key=lambda i: penalty(rule, bay[i], box, abs(i - home)))
            bay[to].append(box)
            seconds += crane_seconds(abs(to - home), len(bay[home]) + 1, len(bay[to]))
            handled[box] = handled.get(box, 0) + 1
        seconds += crane_seconds(home + 1, len(bay[home]), 1)
        bay[home].pop()
        waits.append(seconds)
    return handled, waits


def main():
    print(f"blockers {blockers(BAY)}")
    for rule in ("nearest", "lowest", "minmax"):
        handled, waits = empty_bay(rule)
        box, times = min(handled.items(), key=lambda item: (-item[1], item[0]))
        print(f"{rule} relocations {sum(handled.values())}")
        print(f"{rule} most moved {box} times {times}")
        print(f"{rule} minutes {sum(waits) / 60:.10f}")
        print(f"{rule} slow wait {sorted(waits)[len(waits) * 9 // 10]:.10f}")


main()
