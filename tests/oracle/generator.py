"""java.util.Random."""


class Generator:
    def __init__(self, seed):
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def draw(self):
        self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        return self.state >> 17

    def next_int(self, bound):
        r = self.draw()
        if bound & (bound - 1) == 0:
            return (bound * r) >> 31
        while r - r % bound + bound - 1 >= 2**31:
            r = self.draw()
        return r % bound

    def shuffled(self, size, direction):
        items = list(range(size))
        if direction == "forward":
            swaps = [(i, i + self.next_int(size - i)) for i in range(size - 1)]
        else:
            swaps = [(i, self.next_int(i + 1)) for i in range(size - 1, 0, -1)]
        for i, j in swaps:
            items[i], items[j] = items[j], items[i]
        return items
