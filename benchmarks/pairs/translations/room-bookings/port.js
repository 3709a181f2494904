const REQUESTS = [
  ["oak", 540, 600], ["elm", 555, 645], ["oak", 585, 660],
  ["oak", 600, 690], ["ash", 480, 720], ["elm", 645, 700],
  ["ash", 700, 760], ["elm", 630, 650], ["oak", 780, 840],
];

function overlapping(booked, start, end) {
  return booked.filter((b) => b[0] < end && start < b[1]);
}

function main() {
  const rooms = { ash: [], elm: [], oak: [] };
  let refused = 0;
  for (const [room, start, end] of REQUESTS) {
    const clashes = overlapping(rooms[room], start, end);
    if (clashes) {
      refused += 1;
    } else {
      rooms[room].push([start, end]);
    }
    console.log(`request ${room} ${start} ${end} clashes ${clashes.length}`);
  }
  for (const [room, booked] of Object.entries(rooms)) {
    const minutes = booked.reduce((sum, [start, end]) => sum + end - start, 0);
    console.log(`room ${room} bookings ${booked.length} minutes ${minutes}`);
  }
  console.log(`refused ${refused}`);
}

main();
