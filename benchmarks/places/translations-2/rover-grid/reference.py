class Rover:
    def __init__(self):
        self.x = 0
        self.y = 0
        self.heading = 0
        self.visited = {(0, 0)}

    def forward(self):
        if self.heading == 0:
            self.y += 1
        elif self.heading == 1:
            self.x += 1
        elif self.heading == 2:
            self.y -= 1
        else:
            self.x -= 1
        self.visited.add((self.x, self.y))

    def run(self, commands):
        for command in commands:
            if command == "R":
                self.heading = (self.heading + 1) % 4
            elif command == "L":
                self.heading = (self.heading - 1) % 4
            else:
                self.forward()


rover = Rover()
for leg, commands in enumerate(["FFRFFF", "LFFLF", "FLFFFF", "LFFRF"], 1):
    rover.run(commands)
    print(f"leg {leg}: x {rover.x} y {rover.y}")
print("cells visited:", len(rover.visited))
print("distance home:", abs(rover.x) + abs(rover.y))
