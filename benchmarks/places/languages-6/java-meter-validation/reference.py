"""Validate water meter readings, repair gaps and score each account for leaks."""

# account, dial digits, readings as day=value (a question mark for no access)
ROUTE = [
    ("W-1042", 4, "0=9871 31=9930 59=9984 90=0047 120=? 151=0176 181=0251"),
    ("W-0877", 5, "2=20410 30=20452 61=20431 92=20549 121=20594 153=20790 183=21015"),
    ("W-2310", 4, "1=0310 33=? 60=? 91=0398 122=0425 150=0446 182=0469"),
    ("W-1955", 3, "3=902 32=951 62=996 93=038 123=077 152=109 184=140"),
]


def parse(text):
    pairs = [item.split("=") for item in text.split()]
    return [(int(day), int(value)) for day, value in pairs if value != "?"]


def intervals(readings, digits):
    modulus = 10 ** digits
    accepted = []
    last_day, last_value = readings[0]
    for day, value in readings[1:]:
        used = (value - last_value) % modulus
        if used > modulus // 2:
            continue
        accepted.append((day - last_day, used))
        last_day, last_value = day, value
    return accepted


def litres_per_day(spans):
    return [used * 1000 // days for days, used in spans]


def median(values):
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) // 2


def leak_score(rates):
    usual = median(rates)
    return sum(max(0, 100 * rate // usual - 110) for rate in rates[-2:])


def main():
    route_total = 0
    for account, digits, text in ROUTE:
        spans = intervals(parse(text), digits)
        rates = litres_per_day(spans)
        used = sum(u for _, u in spans)
        route_total += used
        forecast = (3 * rates[-1] + median(rates)) * 30 // 4
        print(f"{account} intervals: {len(spans)}")
        print(f"{account} cubic metres: {used}")
        print(f"{account} usual litres: {median(rates)}")
        print(f"{account} leak score: {leak_score(rates)}")
        print(f"{account} next month litres: {forecast}")
    print(f"route total: {route_total}")


main()
