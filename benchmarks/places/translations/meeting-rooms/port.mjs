const MEETINGS = [
  ['standup', 540, 570], ['design', 555, 660], ['hiring', 560, 600],
  ['budget', 600, 720], ['workshop', 780, 1020], ['vendor', 800, 860],
  ['review', 870, 930], ['planning', 940, 1000], ['retro', 1005, 1050],
];

const pad = (n) => String(n).padStart(2, '0');
const clock = (minutes) => `${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;

function allocate(meetings) {
  const freeAt = [];
  for (const [name, start, end] of meetings.toSorted((a, b) => a[1] - b[1])) {
    let action;
    if (freeAt.length > 0 && freeAt[0] <= start) {
      freeAt.shift();
      action = 'reuses';
    } else {
      action = 'opens';
    }
    freeAt.push(end);
    freeAt.sort();
    console.log(`${name} ${action} a room at ${clock(start)}`);
  }
  return freeAt;
}

const rooms = allocate(MEETINGS);
console.log(`rooms ${rooms.length}`);
console.log(`closing ${clock(Math.max(...rooms))}`);
