import re

LOG = """GET /home 200 5120 84
GET /cart 200 2048 132
POST /cart 500 310 1205
GET /home 304 0 9
GET /item 200 7300 451
POST /cart 201 640 377
GET /item 404 180 62"""
PATTERN = re.compile(r"(\w+) (\S+) (\d+) (\d+) (\d+)")


def parse(line):
    _, path, status, size, millis = PATTERN.match(line).groups()
    return {"path": path, "status": int(status), "size": int(size), "millis": int(millis)}


stats = {}
for entry in map(parse, LOG.splitlines()):
    row = stats.setdefault(entry["path"], {"bytes": 0, "errors": 0, "slowest": 0})
    row["bytes"] += entry["size"]
    if entry["status"] >= 400:
        row["errors"] += 1
    if entry["millis"] > row["slowest"]:
        row["slowest"] = entry["millis"]

for path, row in stats.items():
    print(f"{path}: bytes {row['bytes']} errors {row['errors']} slowest {row['slowest']}")
