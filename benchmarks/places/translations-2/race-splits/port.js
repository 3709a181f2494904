const RESULTS = `bib 14,0:21:40,0:44:05,1:07:12
bib 27,0:19:55,0:41:31,1:04:48
bib 31,0:23:10,0:46:02,1:08:30`;
const LAP_KM = 5;

function toSeconds(clock) {
  const parts = clock.split(":").map(parseInt);
  let seconds = 0;
  for (const part of parts) {
    seconds = seconds * 60 + part;
  }
  return seconds;
}

function laps(marks) {
  return marks.map((mark, i) => mark - (i === 0 ? 0 : marks[i - 1]));
}

for (const line of RESULTS.split("\n")) {
  const [runner, ...clocks] = line.split(",");
  const marks = clocks.map(toSeconds);
  const times = laps(marks);
  const pace = marks.at(-1) / (LAP_KM * times.length);
  console.log(`${runner}: laps ${times.length} fastest ${Math.min(...times)} pace ${pace.toFixed(1)}`);
}
