STAFF = [
    ("Iris", 1850, ["DDDDD", "DDNND", "DDDDDD", "DDDD"]),
    ("Joel", 2125, ["DDDD", "DDDDD", "DDDDDD", "NNNDD"]),
    ("Kemi", 2400, ["NNNNN", "DDDDD", "DNDNDN", "DDD"]),
    ("Luis", 1675, ["DDDDDD", "DDDDD", "DDDD", "DDDDD"]),
]
NIGHT_CENTS = 3500


def tax(gross):
    if gross <= 24000:
        return 0
    return (gross - 24000) * 21 // 100


def main():
    payout = 0
    for name, rate, weeks in STAFF:
        for week, shifts in enumerate(weeks):
            allowance = 0
            hours = 0
            for shift in shifts:
                hours += 8
                if shift == "N":
                    allowance += NIGHT_CENTS
            overtime = max(0, hours - 40)
            gross = hours * rate + overtime * rate // 2 + allowance
            net = gross - tax(gross)
            payout += net
            print(f"{name} week {week + 1} hours {hours} gross {gross} net {net}")
    print(f"payout {payout}")


main()
