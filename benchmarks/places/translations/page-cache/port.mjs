const REQUESTS = [7, 0, 1, 2, 0, 3, 0, 4, 2, 3, 0, 3, 2, 1, 2, 0, 1, 7, 0, 1];

class PageCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.pages = new Map();
    this.hits = 0;
    this.evictions = 0;
  }

  touch(page, time) {
    if (this.pages.has(page)) {
      this.hits += 1;
    } else if (this.pages.size === this.capacity) {
      const [oldest] = this.pages.keys();
      this.pages.delete(oldest);
      this.evictions += 1;
    }
    this.pages.set(page, time);
  }
}

for (let capacity = 1; capacity <= 5; capacity++) {
  const cache = new PageCache(capacity);
  REQUESTS.forEach((page, time) => cache.touch(page, time));
  console.log(`capacity ${capacity} hits ${cache.hits} evictions ${cache.evictions}`);
}
