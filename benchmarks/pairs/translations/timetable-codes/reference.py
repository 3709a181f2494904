RECORDS = [
    "R1074504218", "R1091503622", "B2063011540", "B2124509835",
    "G3081002712", "G3173503109", "R1221004415", "B2195510228",
]


def decode(record):
    line = record[:2]
    hour = int(record[2:4])
    minute = int(record[4:6])
    duration = int(record[6:9])
    stops = int(record[9:])
    return line, hour * 60 + minute, duration, stops


def clock(minutes):
    return f"{minutes // 60 % 24:02d}:{minutes % 60:02d}"


def main():
    busy = {}
    for record in RECORDS:
        line, start, duration, stops = decode(record)
        busy[line] = busy.get(line, 0) + duration
        print(f"{line} leaves {clock(start)} arrives {clock(start + duration)} stops {stops}")
    for line, minutes in busy.items():
        print(f"{line} running {minutes}")


main()
