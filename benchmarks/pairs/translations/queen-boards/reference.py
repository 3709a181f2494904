class Board:
    def __init__(self, size):
        self.size = size
        self.columns = {}
        self.rising = {}
        self.falling = {}
        self.placements = 0

    def attacked(self, row, col):
        return (
            self.columns.get(col, False)
            or self.rising.get(row + col, False)
            or self.falling.get(row - col, False)
        )

    def solve(self, row):
        if row == self.size:
            return 1
        found = 0
        for col in range(self.size):
            if self.attacked(row, col):
                continue
            self.placements += 1
            self.columns[col] = True
            self.rising[row + col] = True
            self.falling[row - col] = True
            found += self.solve(row + 1)
            self.columns[col] = False
            self.rising[row + col] = False
            self.falling[row - col] = False
        return found


for size in range(4, 8):
    board = Board(size)
    found = board.solve(0)
    print(f"size {size}: solutions {found} placements {board.placements}")
