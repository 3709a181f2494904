"""Per-section and per-visitor figures from a web server log."""
from collections import defaultdict

LOG = """\
09:00:05 ana GET /shop/cart 200 5120 84
09:00:41 ben GET /docs/intro?lang=en 200 20480 35
09:02:10 ana POST /shop/pay 500 310 1210
09:02:55 ana POST /shop/pay 200 890 640
09:07:30 cho GET /Docs/api 304 0 12
09:15:02 ben GET /docs/missing 404 512 9
09:31:47 cho GET /blog?page=2 200 14336 150
09:48:20 ana GET /blog/launch 200 30720 97
09:52:13 ben POST /shop/cart 400 256 48
10:01:09 cho GET /shop/list 200 9216 305
10:04:58 ana GET /docs/api 200 18432 61
10:40:33 ben GET /blog/launch 301 128 7
10:42:00 cho POST /blog/comment 201 640 220"""
IDLE_LIMIT = 1800

sections = defaultdict(list)
visits = defaultdict(list)
for line in LOG.splitlines():
    clock, user, _, url, status, size, millis = line.split()
    h, m, s = map(int, clock.split(":"))
    section = url.split("?")[0].split("/")[1].lower()
    sections[section].append((int(status), int(size), int(millis)))
    visits[user].append(h * 3600 + m * 60 + s)

for section, hits in sorted(sections.items()):
    times = sorted(millis for _, _, millis in hits)
    median = (times[(len(times) - 1) // 2] + times[len(times) // 2]) / 2
    errors = sum(1 for status, _, _ in hits if status >= 400)
    print(f"{section} hits: {len(hits)} errors {100 * errors / len(hits):.1f}%")
    print(f"{section} KiB: {sum(size for _, size, _ in hits) / 1024:.2f}")
    print(f"{section} median ms: {median:.1f}")

for user, stamps in sorted(visits.items()):
    sessions, active = 1, 0
    for earlier, later in zip(stamps, stamps[1:]):
        if later - earlier > IDLE_LIMIT:
            sessions += 1
        else:
            active += later - earlier
    print(f"{user} sessions: {sessions} active {active} s")
