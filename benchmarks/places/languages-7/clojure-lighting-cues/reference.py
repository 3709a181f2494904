"""Play a theatre lighting cue sheet on a desk where levels hold until a cue changes them."""

WATTS = {1: 1000, 2: 1000, 3: 650, 4: 650, 5: 1200, 6: 500, 7: 500, 8: 2000}
# name, fade in seconds, commands
CUES = [
    ("preset", 3, "1-4@30 8@15"),
    ("dawn", 12, "3-6@55 8+20"),
    ("market", 5, "1-2@100 5-7+60 4@70"),
    ("storm", 2, "1-6/3 8@90"),
    ("vigil", 8, "1-3@0 7/2 8@10"),
    ("bows", 4, "1-8+45 5@100"),
]


def parse(command):
    op = next(ch for ch in command if ch in "@+/")
    span, amount = command.split(op)
    ends = [int(part) for part in span.split("-")]
    return range(ends[0], ends[-1] + 1), op, int(amount)


def run_cue(levels, commands):
    levels = dict(levels)
    for command in commands.split():
        channels, op, amount = parse(command)
        for ch in channels:
            if op == "@":
                levels[ch] = amount
            elif op == "+":
                levels[ch] = min(100, levels[ch] + amount)
            else:
                levels[ch] //= amount
    return levels


def dmx(level):
    return (level * 255 + 50) // 100


def load(levels):
    return sum(WATTS[ch] * level * level for ch, level in levels.items()) // 10000


def main():
    levels = {ch: 0 for ch in WATTS}
    travel = {ch: 0 for ch in WATTS}
    for name, fade, commands in CUES:
        after = run_cue(levels, commands)
        moves = {ch: abs(dmx(after[ch]) - dmx(levels[ch])) for ch in WATTS}
        for ch, move in moves.items():
            travel[ch] += move
        print(f"{name}_load {load(after)}")
        print(f"{name}_bright {sum(1 for level in after.values() if level >= 55)}")
        print(f"{name}_steps_per_second {-(-max(moves.values()) // fade)}")
        levels = after
    busiest = sorted(travel, key=lambda ch: (-travel[ch], ch))[:3]
    for place, ch in zip(("first", "second", "third"), busiest):
        print(f"{place}_channel {ch}")
        print(f"{place}_travel {travel[ch]}")


main()
