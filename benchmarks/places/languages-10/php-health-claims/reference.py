"""Share a family's medical bills between the members and their health plan, in cents."""

DEDUCTIBLE, FAMILY_DEDUCTIBLE, MEMBER_LIMIT = 75000, 180000, 320000
FEES = {"VIS": 14500, "LAB": 8825, "MRI": 112050, "SUR": 1486000, "PHY": 9675}
COPAY = {"VIS": 3000, "PHY": 4000}
CLAIMS = [
    "0914|maya|SUR|1|1720000|in",
    "0203|omar|MRI|1|139900|in",
    "0118|maya|VIS|1|18000|in",
    "0322|lena|LAB|4|31150|out",
    "1105|maya|PHY|6|66000|in",
    "0410|maya|MRI|1|98035|in",
    "0627|lena|MRI|1|150000|out",
    "0509|omar|PHY|3|27000|in",
    "0730|theo|LAB|3|29900|in",
    "1201|theo|VIS|2|33000|out",
]


def parse(line):
    date, member, code, units, billed, network = line.split("|")
    return int(date), member, code, int(units), int(billed), network == "in"


def percent(cents, rate):
    return (cents * rate + 50) // 100


def adjudicate(claims):
    met, spent, extra, paid = {}, {}, {}, {}
    for _, member, code, units, billed, in_network in sorted(claims):
        allowed = min(billed, FEES[code] * units)
        if in_network and code in COPAY:
            share = COPAY[code] * units
        else:
            room = min(DEDUCTIBLE - met.get(member, 0), FAMILY_DEDUCTIBLE - sum(met.values()))
            deducted = min(allowed, room)
            met[member] = met.get(member, 0) + deducted
            share = deducted + percent(allowed - deducted, 20 if in_network else 40)
        share = min(share, MEMBER_LIMIT - spent.get(member, 0))
        spent[member] = spent.get(member, 0) + share
        if not in_network:
            extra[member] = extra.get(member, 0) + billed - allowed
        paid[code] = paid.get(code, 0) + allowed - share
    return met, spent, extra, paid


def main():
    met, spent, extra, paid = adjudicate([parse(line) for line in CLAIMS])
    for member in sorted(spent):
        print(f"{member} deductible {met.get(member, 0)}")
        print(f"{member} cost_share {spent[member]}")
        print(f"{member} balance_billed {extra.get(member, 0)}")
    for code in sorted(paid):
        print(f"{code} plan_paid {paid[code]}")
    covered = sum(paid.values())
    print(f"actuarial_value {covered / (covered + sum(spent.values())):.10f}")


main()
