BALLOTS = [
    (7, ["ash", "birch", "cedar", "elm"]),
    (5, ["birch", "cedar", "ash", "elm"]),
    (4, ["cedar", "birch", "elm", "ash"]),
    (2, ["elm", "ash", "cedar", "birch"]),
    (1, ["elm", "cedar", "birch", "ash"]),
]


def tally(running):
    votes = {name: 0 for name in running}
    for count, ranking in BALLOTS:
        choice = next(name for name in ranking if name in votes)
        votes[choice] += count
    return votes


running = ["ash", "birch", "cedar", "elm"]
round_number = 0
while len(running) > 1:
    round_number += 1
    votes = tally(running)
    loser = min(running, key=votes.get)
    print(f"round {round_number} drops {loser} with {votes[loser]}")
    running.remove(loser)
print("winner", running[0])
print("voters", sum(count for count, _ in BALLOTS))
