"""Elo ratings and the table of a small football league."""
import math

RESULTS = ("ash-elm 2:0,fir-oak 1:1,yew-ash 0:3,elm-fir 2:1,oak-yew 4:0,ash-fir 1:2,"
           "elm-oak 0:0,fir-yew 3:3,oak-ash 1:0,yew-elm 2:1,elm-ash 1:5,oak-fir 0:2")
HOME_EDGE = 65


def parse(text):
    for item in text.split(","):
        teams, score = item.split()
        yield (*teams.split("-"), *map(int, score.split(":")))


def rating_change(home, away, margin):
    expected = 1 / (1 + 10 ** ((away - home - HOME_EDGE) / 400))
    actual = 1.0 if margin > 0 else 0.5 if margin == 0 else 0.0
    return 24 * (1 + math.log(max(abs(margin), 1))) * (actual - expected)


def record(team, scored, conceded, change):
    team["rating"] += change
    team["diff"] += scored - conceded
    team["points"] += 3 if scored > conceded else int(scored == conceded)


def main():
    table = {}
    for home, away, hg, ag in parse(RESULTS):
        for name in (home, away):
            table.setdefault(name, {"rating": 1500.0, "diff": 0, "points": 0})
        change = rating_change(table[home]["rating"], table[away]["rating"], hg - ag)
        record(table[home], hg, ag, change)
        record(table[away], ag, hg, -change)
    order = sorted(table, key=lambda n: (-table[n]["points"], -table[n]["diff"]))
    for place, name in enumerate(order, 1):
        print(f"place {place} team: {name}")
        for key in ("points", "diff", "rating"):
            print(f"place {place} {key}: {table[name][key]}")


main()
