"""Write amplification and wear in a page-mapped flash drive."""
BLOCKS, PAGES, LOGICAL = 10, 8, 56


def workload(count, seed):
    for _ in range(count):
        seed = (seed * 1103515245 + 12345) % 2 ** 31
        draw = seed >> 8
        yield draw // 100 % 12 if draw % 100 < 70 else draw // 100 % LOGICAL


class Drive:
    def __init__(self, wear_weight):
        self.wear_weight = wear_weight
        self.blocks = [[] for _ in range(BLOCKS)]
        self.erases = [0] * BLOCKS
        self.where = {}
        self.active = 0
        self.programs = 0

    def live(self, block):
        return [p for p in self.blocks[block] if p is not None]

    def program(self, page):
        self.where[page] = (self.active, len(self.blocks[self.active]))
        self.blocks[self.active].append(page)
        self.programs += 1

    def collect(self):
        dirty = [b for b in range(BLOCKS) if len(self.live(b)) < PAGES]
        victim = min(dirty, key=lambda b: 4 * len(self.live(b)) + self.wear_weight * self.erases[b])
        keep = self.live(victim)
        self.blocks[victim] = []
        self.erases[victim] += 1
        self.active = victim
        for page in keep:
            self.program(page)

    def write(self, page):
        if page in self.where:
            block, slot = self.where[page]
            self.blocks[block][slot] = None
        if len(self.blocks[self.active]) == PAGES:
            empty = [b for b in range(BLOCKS) if not self.blocks[b]]
            if empty:
                self.active = empty[0]
            else:
                self.collect()
        self.program(page)


def main():
    for name, weight in [("greedy", 0), ("gentle", 1), ("level", 5)]:
        drive = Drive(weight)
        for page in workload(600, 2718):
            drive.write(page)
        print(f"{name} programs {drive.programs}")
        print(f"{name} erases {sum(drive.erases)}")
        print(f"{name} spread {max(drive.erases) - min(drive.erases)}")
        print(f"{name} amplification {drive.programs / 600:.10g}")
        print(f"{name} lifetime {600 * 3000 // max(drive.erases)}")


main()
