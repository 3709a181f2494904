const LOG = `GET /home 200 5120 84
GET /cart 200 2048 132
POST /cart 500 310 1205
GET /home 304 0 9
GET /item 200 7300 451
POST /cart 201 640 377
GET /item 404 180 62`;
const PATTERN = /^(\w+) (\S+) (\d+) (\d+) (\d+)/;

function parse(line) {
  const [, , path, status, size, millis] = line.match(PATTERN);
  return { path, status: Number(status), size: Number(size), millis };
}

const stats = new Map();
for (const entry of LOG.split("\n").map(parse)) {
  if (!stats.has(entry.path)) stats.set(entry.path, { bytes: 0, errors: 0, slowest: 0 });
  const row = stats.get(entry.path);
  row.bytes += entry.size;
  if (entry.status >= 400) row.errors += 1;
  if (entry.millis > row.slowest) row.slowest = entry.millis;
}

for (const [path, row] of stats) {
  console.log(`${path}: bytes ${row.bytes} errors ${row.errors} slowest ${row.slowest}`);
}
