const HARBOURS = ["Aith", "Brae", "Cullen", "Dale", "Eday", "Foula", "Gott"];
const CROSSINGS = [
  [0, 5, 25],
  [5, 3, 15],
  [3, 6, 20],
  [6, 1, 10],
  [1, 4, 35],
  [4, 2, 15],
  [0, 1, 95],
  [2, 5, 110],
  [3, 4, 80],
];
const NO_ROUTE = 9999;

function travelTimes(size, crossings) {
  const times = Array.from({ length: size }, (_, a) =>
    Array.from({ length: size }, (_, b) => (a === b ? 0 : NO_ROUTE)),
  );
  for (const [a, b, duration] of crossings) {
    times[a][b] = duration;
    times[b][a] = duration;
  }
  for (let start = 0; start < size; start++) {
    for (let end = 0; end < size; end++) {
      for (let via = 0; via < size; via++) {
        const through = times[start][via] + times[via][end];
        if (through < times[start][end]) {
          times[start][end] = through;
        }
      }
    }
  }
  return times;
}

const times = travelTimes(HARBOURS.length, CROSSINGS);
HARBOURS.forEach((name, index) => {
  console.log(`${name}: ${times[index].join(" ")}`);
});
console.log(`longest trip ${Math.max(...times.flat())}`);
