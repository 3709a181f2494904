"""Project a managed deer herd by age class."""

FAWNS_PER_YEARLING = 0.22
FAWNS_PER_ADULT = 0.61
SURVIVAL = {"fawn": 0.58, "yearling": 0.81, "adult": 0.88}
CAPACITY = 2400.0
CULL = 0.07


def advance(fawns, yearlings, adults):
    room = 1 - (fawns + yearlings + adults) / CAPACITY
    born = (FAWNS_PER_YEARLING * yearlings + FAWNS_PER_ADULT * adults) * room
    grown = SURVIVAL["fawn"] * fawns
    mature = (SURVIVAL["yearling"] * grown + SURVIVAL["adult"] * adults) * (1 - CULL)
    return born, grown, mature


def main():
    herd = (180.0, 95.0, 410.0)
    print("year fawns yearlings adults")
    for year in range(1, 9):
        herd = advance(*herd)
        print(year, *herd)


if __name__ == "__main__":
    main()
