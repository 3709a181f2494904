const NAMES = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
const MAJOR = new Set([0, 2, 4, 5, 7, 9, 11]);
const MELODY = [[65, 1.0], [60, 0.5], [62, 0.5], [64, 1.0], [65, 1.5], [69, 0.5],
  [71, 0.25], [72, 1.75], [70, 1.0], [67, 0.5], [64, 0.5], [65, 2.0]];
const TONIC = 65;
const HORNS = [["F", 7], ["Eb", 9], ["D", 10]];

const noteName = (midi) => `${NAMES[midi % 12]}${Math.floor(midi / 12) - 1}`;
const frequency = (midi) => 442 * 2 ** ((midi - 69) / 12);

function diatonicShare(notes, tonic) {
  let inside = 0;
  let total = 0;
  for (const [pitch, beats] of notes) {
    const degree = (pitch - tonic) % 12;
    if (MAJOR.has(degree)) inside += beats;
    total += beats;
  }
  return inside / total;
}

for (const [key, shift] of HORNS) {
  console.log(`horn in ${key}:`, MELODY.map(([p]) => noteName(p + shift)).join(" "));
}
const pitches = MELODY.map(([p]) => p);
console.log("lowest hz:", frequency(Math.min(...pitches)));
console.log("highest hz:", frequency(Math.max(...pitches)));
console.log("diatonic share:", diatonicShare(MELODY, TONIC));
