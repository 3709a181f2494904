ROWS = [
    "north|Harlow Trust|12,500",
    "south|M. Okafor|850",
    "north|City Fund|1,240,000",
    "east|Linden School|7,325",
    "south|Pike and Sons|96,000",
    "east|Weir Estate|2,075,500",
    "west|A. Sandhu|41,090",
    "west|Rowing Club|3,600",
]


def parse_amount(text):
    digits = text.replace(",", "")
    return int(digits)


def main():
    totals = {}
    matched = 0
    for row in ROWS:
        region, donor, text = row.split("|")
        amount = parse_amount(text)
        totals[region] = totals.get(region, 0) + amount
        matched += min(amount // 4, 20000)
    for region in sorted(totals):
        print(f"region {region} total {totals[region]}")
    print(f"matched {matched}")
    print(f"raised {sum(totals.values()) + matched}")


main()
