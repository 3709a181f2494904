"""Split an access log into visits and summarise it."""
from collections import Counter, defaultdict
from statistics import median

LOG = """\
09:00:05 ann /home 200 5120
09:00:41 bob /home 200 5120
09:02:10 ann /shop?page=2 200 18400
09:03:55 cyd /blog 304 0
09:07:30 ann /cart 500 310
09:15:12 bob /shop 200 17950
09:33:55 cyd /blog?tag=tea 200 9040
09:48:20 ann /cart 200 2210
09:49:02 ann /pay 400 150
10:05:47 bob /old 404 512
10:06:30 bob /home 304 0
10:21:09 cyd /shop?page=3 200 16700
10:24:44 cyd /cart 200 2380"""
TIMEOUT = 1800


def seconds(stamp):
    h, m, s = map(int, stamp.split(":"))
    return h * 3600 + m * 60 + s


times = defaultdict(list)
pages = Counter()
sizes = []
errors = 0
for line in LOG.splitlines():
    stamp, user, url, status, size = line.split()
    times[user].append(seconds(stamp))
    pages[url.split("?")[0]] += 1
    if int(status) >= 400:
        errors += 1
    else:
        sizes.append(int(size))

for user, stamps in times.items():
    visits = 1
    active = 0
    for earlier, later in zip(stamps, stamps[1:]):
        if later - earlier > TIMEOUT:
            visits += 1
        else:
            active += later - earlier
    print(f"{user} visits: {visits}")
    print(f"{user} minutes per visit: {active / visits / 60:.2f}")
for page, hits in pages.most_common(4):
    print(f"hits {page}: {hits}")
print(f"error percent: {100 * errors / pages.total():.2f}")
print(f"median bytes: {median(sizes):.1f}")
print(f"mean KiB: {sum(sizes) / len(sizes) / 1024:.3f}")
