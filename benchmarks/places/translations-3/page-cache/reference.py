REQUESTS = [7, 3, 9, 7, 1, 3, 7, 12, 1, 9, 3, 7, 1, 1, 12, 3, 5, 7, 3, 1]


class PageCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.pages = {}
        self.hits = 0
        self.evictions = 0

    def touch(self, page):
        if page in self.pages:
            self.hits += 1
            del self.pages[page]
        elif len(self.pages) >= self.capacity:
            oldest = next(iter(self.pages))
            del self.pages[oldest]
            self.evictions += 1
        self.pages[page] = True


for capacity in (2, 3, 4, 6):
    cache = PageCache(capacity)
    for page in REQUESTS:
        cache.touch(page)
    rate = cache.hits / len(REQUESTS)
    print(f"capacity {capacity}: hits {cache.hits} evictions {cache.evictions} rate {rate:.2f}")
