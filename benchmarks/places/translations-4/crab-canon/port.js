const THEME = [60, 63, 67, 68, 59, 67, 66, 65, 64, 62, 55];
const CONSONANT = new Set([0, 3, 4, 7, 8, 9]);

function retrograde(voice) {
  return voice.reverse();
}

function invert(voice) {
  const axis = voice[0];
  return voice.map((p) => 2 * axis - p);
}

function consonance(upper, lower) {
  const hits = upper.filter((a, i) => CONSONANT.has(Math.abs(a - lower[i]) % 12)).length;
  return hits / upper.length;
}

const show = (voice) => voice.join(" ");

const crab = retrograde(THEME);
const mirror = invert(THEME);
console.log("crab:", show(crab));
console.log("mirror:", show(mirror));
console.log("crab consonance:", consonance(THEME, crab));
console.log("mirror consonance:", consonance(THEME, mirror));
console.log("compass:", Math.max(...THEME, ...mirror) - Math.min(...THEME, ...mirror));
