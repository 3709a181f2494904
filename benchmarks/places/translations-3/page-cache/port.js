const REQUESTS = [7, 3, 9, 7, 1, 3, 7, 12, 1, 9, 3, 7, 1, 1, 12, 3, 5, 7, 3, 1];

class PageCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.pages = {};
    this.hits = 0;
    this.evictions = 0;
  }

  touch(page) {
    if (page in this.pages) {
      this.hits += 1;
      delete this.pages[page];
    } else if (Object.keys(this.pages).length >= this.capacity) {
      const oldest = Object.keys(this.pages)[0];
      delete this.pages[oldest];
      this.evictions += 1;
    }
    this.pages[page] = true;
  }
}

for (const capacity of [2, 3, 4, 6]) {
  const cache = new PageCache(capacity);
  for (const page of REQUESTS) cache.touch(page);
  const rate = cache.hits / REQUESTS.length;
  console.log(`capacity ${capacity}: hits ${cache.hits} evictions ${cache.evictions} rate ${rate.toFixed(2)}`);
}
