REQUESTS = [
    ("oak", 540, 600), ("elm", 555, 645), ("oak", 585, 660),
    ("oak", 600, 690), ("ash", 480, 720), ("elm", 645, 700),
    ("ash", 700, 760), ("elm", 630, 650), ("oak", 780, 840),
]


def overlapping(booked, start, end):
    return [b for b in booked if b[0] < end and start < b[1]]


def main():
    rooms = {"ash": [], "elm": [], "oak": []}
    refused = 0
    for room, start, end in REQUESTS:
        clashes = overlapping(rooms[room], start, end)
        if clashes:
            refused += 1
        else:
            rooms[room].append((start, end))
        print(f"request {room} {start} {end} clashes {len(clashes)}")
    for room, booked in rooms.items():
        minutes = sum(end - start for start, end in booked)
        print(f"room {room} bookings {len(booked)} minutes {minutes}")
    print(f"refused {refused}")


main()
